"""Reads a Molfile. Only a teacher's computer does, so this needs no back end for a browser."""

from rdkit import Chem, rdBase


def smiles_in(molfile: str) -> str:
    """Give the SMILES of a V2000 or V3000 Molfile, or nothing if it is damaged or impossible."""
    with rdBase.BlockLogs():
        try:
            mol = Chem.MolFromMolBlock(molfile)
        except (RuntimeError, ValueError):
            return ""
        return "" if mol is None else str(Chem.MolToSmiles(mol))
