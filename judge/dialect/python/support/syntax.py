"""Reports the first syntax error in the files given, without running them."""
import sys

for name in sys.argv[1:]:
    with open(name, "rb") as source:
        text = source.read()
    try:
        compile(text, name, "exec")
        # Unlike compile(), running a file refuses bytes that are not UTF-8 in a comment too.
        if not any(b"coding" in line for line in text.split(b"\n")[:2]):
            text.decode()
    except (SyntaxError, ValueError) as error:
        import traceback

        place = "" if isinstance(error, SyntaxError) else name + ": "
        sys.exit(place + "".join(traceback.format_exception_only(type(error), error)).rstrip())
