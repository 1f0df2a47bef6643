/** Python imports this at its start, in the tests' own subprocesses too. */
export const SITE_CUSTOMIZE = `
import os, sys

work_tree, copy = os.environ.get("VETGATE_WORK_TREE"), os.environ.get("VETGATE_COPY")


def in_copy(path):
    """The copy's version of a path in the work tree. Installed packages stay where they are."""
    if not copy or not (path + os.sep).startswith(work_tree + os.sep) or (path + os.sep).startswith(copy + os.sep):
        return path
    is_installed = "site-packages" in path or any(
        prefix != work_tree and prefix.startswith(work_tree + os.sep) and path.startswith(prefix + os.sep)
        for prefix in (sys.prefix, sys.base_prefix)
    )
    return path if is_installed else copy + path[len(work_tree):]


def aim_editable_installs():
    sys.path[:] = map(in_copy, sys.path)
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__"):  # setuptools maps each package to its folder
            for package, path in getattr(module, "MAPPING", {}).items():
                module.MAPPING[package] = in_copy(path)
            for paths in getattr(module, "NAMESPACES", {}).values():
                paths[:] = map(in_copy, paths)


def run_hidden_customization():
    from importlib.machinery import PathFinder

    here = os.path.dirname(__file__)
    spec = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != here])
    if spec and spec.origin:
        exec(spec.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": spec.origin})


if copy:
    aim_editable_installs()
if "VETGATE_UNITTEST" in os.environ:
    import vetgate_unittest
run_hidden_customization()
`
