import sys

# jsonschema can do without this package, and importing it would cost each worker more than a second.
sys.modules["rfc3987_syntax"] = None
