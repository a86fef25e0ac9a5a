#pragma once

#include <QObject>

#include <functional>
#include <memory>

// A test program holds many test classes, and runs the one that its first argument names:
// "ui_tests scoring" runs the class in tst_scoring.cpp. Further arguments go to Qt Test.

namespace lightsout::test {

using TestMaker = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char *sourceFile, const TestMaker &make);
/// The application must exist. Returns the exit code.
int runNamedTest();

} // namespace lightsout::test

/// Takes the place of QTEST_MAIN.
#define LIGHTSOUT_TEST(Class)                                                                      \
    const bool registered##Class =                                                                 \
        lightsout::test::registerTest(__FILE__, [] { return std::make_unique<Class>(); });
