#pragma once

// Where things are in this checkout. CMake writes the definitions into one small file, so that the
// compiler's cache serves every other file in any checkout.

namespace lightsout::test {

extern const char *const sourceFolder;
extern const char *const cliProgram;
extern const char *const guiProgram;

} // namespace lightsout::test
