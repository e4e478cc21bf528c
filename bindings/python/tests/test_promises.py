"""The programs and names in the manual of each release still work."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["tools/promises/0.1.1/python.md", "README.md"])
def test_the_programs_run(page):
    programs = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert programs
    exec("\n".join(programs), {})
