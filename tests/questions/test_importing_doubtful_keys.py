"""A key with two readings is settled by the rest of its file, or its question is skipped."""

import pytest

from chemplay.questions.importing import Columns, read_bank

OPTIONS = "Question,Option 1,Option 2,Option 3,Correct"
BONDS = "Bonds in N2?,3,2,1,3"


def read(*lines, columns=None):
    return read_bank("\n".join(lines).encode(), columns)


def keys(bank):
    return [answer for question in bank.questions for answer in question.answers]


@pytest.mark.parametrize(
    ("lines", "kept", "reason"),
    [
        ([OPTIONS, BONDS, "Bonds in H2?,3,2,1,1"], [], "number and another's text"),
        (["Question,Answer 1,Answer 2,Answer 3,Correct", BONDS], [], "number and another's text"),
        (["Question,Options,Answer", "Bonds in N2?,3|2|1,3"], [], "number and another's text"),
        ([OPTIONS, "Bonds in N2?,3,2,1,Answer: 3"], [], "number and another's text"),
        ([OPTIONS, BONDS, "Gas?,Ne,Fe,Cu,1", "Metal?,Ne,Fe,Ar,Fe"], ["Ne", "Fe"], "Give a letter"),
        ([OPTIONS, "Protons in Li?,2,4,6,3", "Gas?,Ne,Fe,Cu,Ne"], ["Ne"], "not among its choices"),
        ([OPTIONS, "Carbon?,Ca,Co,Cr,C", "Gas?,Ne,Fe,Cu,Ne"], ["Ne"], "not among its choices"),
        ([OPTIONS, "Bonds in O2?,1,3,4,2", "Gas?,Fe,Cu,Zn,Ne"], [], "not among its choices"),
        ([OPTIONS, "Mass?,1.2,2.3,3.1,1.3"], [], "not among its choices"),
        (["Question,Answer", "Proton's charge,1", "Neutron's charge,0"], [], "could be a number"),
        (["Question,Answer,Explanation", "In HF, what is F?,fluorine,Yes"], [], "put quotes"),
        ([f"{OPTIONS},Explanation", "In N2, bonds?,4,5,3,3,Triple"], [], "put quotes"),
        (["Its pH? {", "=about ~7", "~14", "}"], [], "could mean “about”"),
    ],
)
def test_what_nothing_settles_is_skipped(lines, kept, reason):
    bank = read(*lines)
    assert keys(bank) == kept
    assert reason in bank.problems[0].reason


@pytest.mark.parametrize(
    ("lines", "right"),
    [
        ([OPTIONS, BONDS, "Gas?,Ne,Fe,Cu,Ne"], ["3", "Ne"]),
        ([OPTIONS, "Bonds in H2?,3,2,1,3", "Gas?,Ne,Fe,Cu,1"], ["1", "Ne"]),
        ([f"{OPTIONS} index", "Bonds in H2?,3,2,1,3"], ["1"]),
        ([OPTIONS, "Bonds in N2?,3,2,1,a)", "Bonds in H2?,3,2,1,(C)"], ["3", "1"]),
        ([OPTIONS, "Protons in C?,2,4,6,3"], ["6"]),
        ([OPTIONS, "Gas?,iron,air,tin,Answer: B", "Metal?,Ne,Ar,Fe,Lösung: Fe"], ["air", "Fe"]),
        (["Question,Answer", "Neon is a gas.,T", "The lightest halogen is,F"], ["True", "F"]),
        (["Question,Answer", "Neon is a gas,1", "Iron melts at 0 °C.,0"], ["True", "False"]),
        (["Question;Answer", "Electrons in each shell of neon?;2,8"], ["2,8"]),
        (["Gas? {", "", "=Ne", "", "~Fe", "", "}", "", "Metal? {=Fe ~Ne}"], ["Ne", "Fe"]),
        (["[markdown]Which is *six*? {=1*2*3 ~7}"], ["1*2*3"]),
    ],
)
def test_what_the_file_settles_is_read(lines, right):
    bank = read(*lines)
    assert (keys(bank), bank.problems) == (right, ())


def test_a_teacher_can_settle_it():
    columns = Columns.named("question,choice,choice,choice,right-from-0", 1)
    assert keys(read("Bonds in H2?,3,2,1,2", columns=columns)) == ["1"]


@pytest.mark.parametrize("name", ["1,2-dichloroethane", "ethane-1,2-diol"])
def test_a_name_that_a_comma_has_spilt_into_an_empty_column_is_not_cut_short(name):
    bank = read("Question,Answer,Explanation", f"Name it.,{name}", f'Name that.,"{name}"')
    assert keys(bank) == [name]
    assert f"{name}” is in two cells" in bank.problems[0].reason
