import networkx as nx
import pytest
from rdkit import Chem

from chemplay import ChemplayError, Molecule
from chemplay.chem import names
from chemplay.chem.substances import substances

ARRANGED = ("(E)-but-2-ene", "(Z)-but-2-ene", "(R)-butan-2-ol", "(S)-butan-2-ol", "[2H]O[2H]")


def hand_made(elements, *bonds):
    graph = nx.Graph()
    graph.add_nodes_from((name, {"element": name[0]}) for name in elements.split())
    graph.add_edges_from((a, b, {"order": order}) for a, b, order in bonds)
    return graph


def test_every_listed_substance_comes_back_from_both_libraries():
    listed = {
        entry.smiles for entry in (*names.entries(), *substances()) if "*" not in entry.smiles
    }
    molecules = [*map(Molecule.from_smiles, listed), *map(Molecule.from_text, ARRANGED)]
    finite = [each for each in molecules if each._kind != "giant"]
    assert len(finite) > 250
    for molecule in finite:
        assert Molecule.from_rdkit(molecule.to_rdkit()) == molecule
        back = Molecule.from_networkx(molecule.to_networkx())
        assert back.same_as(molecule)
        # A graph does not say how ligands lie round a metal, and NO₂ has two SMILES.
        assert back == molecule or "@SP" in molecule.smiles or molecule.formula == "NO2"


def test_a_graph_has_every_atom_and_is_the_callers_own():
    acid = Molecule.from_text("ethanoic acid")
    graph = acid.to_networkx()
    assert sorted(element for _, element in graph.nodes(data="element")) == [*"CCHHHHOO"]
    assert sorted(order for *_, order in graph.edges(data="order")) == [1] * 6 + [2]
    graph.clear()
    assert len(acid.to_networkx()) == 8


def test_both_kekule_forms_give_one_graph():
    one, other = map(Molecule.from_smiles, ("CC1=C(C)C=CC=C1", "CC1=CC=CC=C1C"))
    assert nx.is_isomorphic(
        one.to_networkx(), other.to_networkx(), node_match=dict.__eq__, edge_match=dict.__eq__
    )


def test_a_graph_made_by_hand_can_name_its_atoms_as_it_likes():
    graph = hand_made("C O H1 H2", ("C", "O", 2), ("C", "H1", 1))
    graph.add_edge("C", "H2")
    assert Molecule.from_networkx(graph).name == "methanal"


def test_rdkit_molecules_are_read_with_or_without_their_hydrogens():
    bare = Chem.MolFromSmiles("OCC")
    assert Molecule.from_rdkit(bare) == Molecule.from_rdkit(Chem.AddHs(bare))
    assert Molecule.from_rdkit(bare).name == "ethanol"
    assert Molecule.from_text("ethanol").to_rdkit().GetNumHeavyAtoms() == 3


@pytest.mark.parametrize(
    ("graph", "why"),
    [
        (hand_made("C O", ("C", "O", 1)), r"Atom 'C' \(C\) has room for 3 more bonds"),
        (hand_made("H1 H2 H3", ("H1", "H2", 1), ("H2", "H3", 1)), "too many bonds"),
        (hand_made("H1 H2", ("H1", "H2", "one")), "with an order of 1, 2, 3"),
        (hand_made("H", ("H", "H", 1)), "has to join two atoms"),
        (hand_made("X"), "needs a symbol, such as element='C'. It has 'X'"),
        (nx.path_graph(2), "It has None"),
        (nx.Graph(), "from 1 to 200 atoms"),
        (nx.DiGraph(), "takes a networkx.Graph"),
        ("CCO", "takes a networkx.Graph"),
    ],
)
def test_a_graph_that_is_no_molecule_is_refused_with_the_cause(graph, why):
    with pytest.raises(ChemplayError, match=why):
        Molecule.from_networkx(graph)


def test_what_has_no_end_or_is_not_rdkits_is_refused():
    for name in ("diamond", "poly(ethene)"):
        with pytest.raises(ChemplayError, match="no fixed number of atoms"):
            Molecule.from_text(name).to_networkx()
    with pytest.raises(ChemplayError, match="and not None"):
        Molecule.from_rdkit(None)


def test_equal_molecules_are_the_same_substance():
    assert len({Molecule.from_text("ethanol"), Molecule.from_smiles("OCC")}) == 1
    assert Molecule.from_text("diamond") != Molecule.from_text("graphite")
    assert Molecule.from_text(ARRANGED[0]) != Molecule.from_text(ARRANGED[1])
