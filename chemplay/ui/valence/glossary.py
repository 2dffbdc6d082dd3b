"""This explains the words that a newcomer may not know. Each becomes a button on the table."""

from chemplay.locale import tr_later

GLOSSARY = {
    tr_later("Armor"): tr_later(
        "Each hit on it is smaller by this much, as if it had a tough skin of oxide."
    ),
    tr_later("Atom"): tr_later(
        "Play one a turn. It stays, and every turn it gives you one mana and one unit of its "
        "element. That is game fiction: real atoms do not recharge."
    ),
    tr_later("Burn"): tr_later(
        "An enemy that it damages takes this much more at the start of your next turn, whatever "
        "its Armor."
    ),
    tr_later("Charge"): tr_later(
        "It can attack in the turn that it is played. The word means a rush, and "
        "says nothing about electric charge."
    ),
    tr_later("Decompose"): tr_later(
        "This happens when the card is destroyed. In real chemistry, breaking bonds takes energy "
        "in, and never gives it out."
    ),
    tr_later("Equipment"): tr_later(
        "It costs mana and stays on the table, up to four at a time. It never attacks, but it can "
        "be attacked. An Activated ability works once a turn."
    ),
    tr_later("Freeze"): tr_later(
        "A frozen card cannot attack or be activated in its owner's next turn. A Molecule with "
        "Freeze freezes whatever it damages."
    ),
    tr_later("Gas"): tr_later(
        "It can attack anything, even past a Solid. The substance is a gas at room temperature. "
        "Unlike the card, it would condense if it were cold enough."
    ),
    tr_later("leader"): tr_later("A player. Yours starts with 30 HP, and you lose at 0."),
    tr_later("Light"): tr_later(
        "The lamp, On or Off. Light can supply the energy to break a bond, and so start a reaction."
    ),
    tr_later("Magnetize"): tr_later(
        "You may play it onto another of your Magnetize cards, which gains its Attack, Health and "
        "keywords. These substances really are magnetic."
    ),
    tr_later("mana"): tr_later(
        "It pays for Reactions and Equipment. You get one for each Atom, every turn."
    ),
    tr_later("Molecule"): tr_later(
        "A card that fights. It costs atom units, and can attack from your next turn. Damage on it "
        "clears after each turn. Many are really ions, salts or metals, as their labels say."
    ),
    tr_later("pH"): tr_later(
        "How acidic the laboratory is. One step down means ten times as many hydrogen ions. Real "
        "pH is for solutions in water, can go outside 0 to 14, and is neutral at 7 only at 25 °C."
    ),
    tr_later("Reaction"): tr_later("It costs mana, acts once and is discarded."),
    tr_later("Reclaim"): tr_later(
        "When it is destroyed, an Atom from your discards returns to your hand."
    ),
    tr_later("Recycle"): tr_later(
        "Pay one mana and discard an Atom from your hand, to draw a card."
    ),
    tr_later("Solid"): tr_later(
        "It guards: enemies must attack a Solid first, unless they are a Gas. The substance is a "
        "solid at room temperature."
    ),
    tr_later("Solvent"): tr_later(
        "Water, Polar, Non-Polar or Formalin. The game keeps them apart, but real water is polar "
        "too, and formalin is a toxic solution of about 37% methanal in water. The flask "
        "freezes and boils as the real solvent would. In water, it shows the colour of universal "
        "indicator."
    ),
    tr_later("Synthesize"): tr_later("This happens when the card is played."),
    tr_later("Temp"): tr_later(
        "The laboratory's temperature, in °C. Here nothing melts or boils unless a card says so. "
        "Real water is liquid only from 0 to 100 °C."
    ),
    tr_later("unit"): tr_later(
        "Each Atom gives one unit of its element every turn, and units pay for Molecules. A cost "
        "counts your class's atoms in the formula. The laboratory supplies the rest."
    ),
}
