#include <cstdlib>

namespace {

/// MinGW frees a thread's own variables before it destroys them. Qt's compiled regular expressions have such
/// a variable, so a thread that used one can crash as it ends, and the program then hangs at its exit.
[[maybe_unused]] const int interpretsRegularExpressions = _putenv("QT_ENABLE_REGEXP_JIT=0");

} // namespace
