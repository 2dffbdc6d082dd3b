import re
from collections import Counter
from typing import get_args

import msgspec
import pytest
from chemicals.elements import molecular_weight, nested_formula_parser
from chemicals.reaction import balance_stoichiometry, stoichiometric_matrix

from chemplay import Molecule
from chemplay.questions import generators
from chemplay.questions.banks import Subject, bank, ready_banks, written
from chemplay.questions.marking import is_right, why_unusable
from chemplay.questions.question import Kind
from tests.questions.second_pass import BANKS, WRITTEN, answers_given, id_of

every_bank = pytest.mark.parametrize("name", BANKS)
ALL = [question for name in BANKS for subject in bank(name) for question in subject.questions]
PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


def starting(words):
    found = [question for question in ALL if question not in WRITTEN and words in question.prompt]
    assert len(found) >= 10
    return found


def mass(formula):
    return molecular_weight(nested_formula_parser(formula.translate(PLAIN)))


@every_bank
def test_each_of_the_18_cells_has_eight_written_questions(name):
    cells = Counter((s.name, q.level) for s in written(name) for q in s.questions)
    assert (len(cells), min(cells.values())) == (18, 8)
    assert {q.kind for s in written(name) for q in s.questions} == set(get_args(Kind))
    assert any(q.structure for s in written(name) for q in s.questions)


def test_every_question_is_different_explained_and_can_be_answered():
    assert len({(question.prompt, question.structure) for question in ALL}) == len(ALL)
    for question in ALL:
        assert len(question.explanation) >= 60, question.prompt
        assert not question.structure or Molecule.from_smiles(question.structure)
        for given in [question.answers] if question.choices else zip(question.answers):
            assert not why_unusable(question.front, given), question.prompt
            assert is_right(question, given), question.prompt


def test_every_written_question_was_answered_the_same_way_without_its_key():
    given = answers_given()
    assert set(given) == set(map(id_of, WRITTEN)), "See tests/questions/second_pass.py."
    assert [q.prompt for q in WRITTEN if not is_right(q, given[id_of(q)])] == []


@every_bank
@pytest.mark.parametrize("pick", [max, min], ids=["longest", "shortest"])
def test_picking_by_length_does_no_better_than_chance(name, pick):
    single = [q for s in written(name) for q in s.questions if q.kind == "single"]
    won = 0
    for question in single:
        tied = [c for c in question.choices if len(c) == pick(map(len, question.choices))]
        won += (question.answers[0] in tied) / len(tied)
    assert won / len(single) == pytest.approx(0.25, abs=0.1)


@every_bank
def test_true_is_as_often_right_as_false(name):
    keys = [q.answers for s in written(name) for q in s.questions if q.kind == "true-false"]
    assert keys.count(("True",)) / len(keys) == pytest.approx(0.5, abs=0.1)


def test_computed_molar_masses_agree_with_another_table():
    for question in starting("molar mass"):
        assert is_right(question, [str(mass(re.search(r"of (\S+)\?", question.prompt)[1]))])


def test_computed_coefficients_agree_with_another_solver():
    for question in starting("Balance"):
        text = question.prompt.translate(PLAIN)
        *sides, asked = re.match(r"Balance (.+) [→⇌] (.+) with .* of (.+)\?", text).groups()
        left, right = (side.split(" + ") for side in sides)
        formulas, reacts = left + right, [True] * len(left) + [False] * len(right)
        matrix = stoichiometric_matrix(list(map(nested_formula_parser, formulas)), reacts)
        ratios = balance_stoichiometry(matrix)
        times = next(
            n for n in range(1, 13) if all(abs(r * n - round(r * n)) < 1e-6 for r in ratios)
        )
        assert float(question.answers[0]) == round(ratios[formulas.index(asked)] * times)


def test_a_computed_yield_follows_from_the_figures_in_its_prompt():
    for question in starting("percentage yield"):
        text = question.prompt.translate(PLAIN)
        got = float(re.search(r"collect (\S+) g", text)[1])
        if most := re.search(r"at most (\S+) g", text):
            most = float(most[1])
        else:
            used, made = (int(n or 1) for n in re.match(r"(\d*).* [→⇌] (\d*)", text).groups())
            amount, unit, start, product = re.search(
                r"with (\S+) (mol|g) of ([^ ,]+).* make (\S+)", text
            ).groups()
            most = float(amount) / (mass(start) if unit == "g" else 1) * made / used * mass(product)
        assert float(question.answers[0]) == pytest.approx(100 * got / most, abs=0.2)


def test_a_computed_family_agrees_with_the_ending_of_its_name():
    endings = {"ene": "Alkene", "ol": "Alcohol", "acid": "Carboxylic acid", "oate": "Ester"}
    endings |= {"al": "Aldehyde", "one": "Ketone", "amine": "Amine", "amide": "Amide"}
    endings |= {"oxyethane": "Ether"}
    for question in starting("Which family"):
        name = Molecule.from_smiles(question.structure).name
        assert [family for end, family in endings.items() if name.endswith(end)] == [
            *question.answers
        ]
    assert generators.functional_group(3, "ethanenitrile").answers == ("Nitrile",)


def test_a_sites_ready_banks_are_the_same_banks():
    for name in ("school", "process"):
        ready = ready_banks()[f"data/{name}.ready.json"]
        assert msgspec.json.decode(ready, type=tuple[Subject, ...]) == bank(name)
