"""What `make` says of a faulty function. The checks' build has hooks, which hush some of that."""

from lifekit.csource.diagnostics import read_diagnostics
from lifekit.csource.syntax import function_at
from lifekit.grading.build.compiling import normalized, translation_units
from lifekit.grading.build.warnings import in_plain_words
from lifekit.model.result import Result
from lifekit.system.process import Allowance, Sandbox
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace, scratch_folder


def add_warnings_of_make(
    result: Result, handed_in: dict[str, bytes], sandbox: Sandbox | None
) -> None:
    mistakes = [f for f in result.findings if f.check and f.function and not f.is_style]
    if not mistakes:
        return
    files, tools = normalized(handed_in), toolchain()
    with scratch_folder(sandbox) as folder:
        workspace = Workspace(folder, sandbox)
        for name, code in files.items():
            workspace.write(name, code)
        argv = [tools.compiler, *tools.flags, "-Wall", "-Wextra", "-S", *translation_units(files)]
        said = workspace.run(argv, Allowance()).output.decode(errors="replace")
    for warning in (each for each in read_diagnostics(said) if each.file in files):
        function, plain = function_at(files[warning.file], warning.line), in_plain_words(warning)
        for finding in mistakes:
            if finding.function == function and plain not in finding.warnings:
                finding.warnings = [*finding.warnings, plain]
