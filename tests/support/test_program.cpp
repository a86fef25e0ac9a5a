#include "tests/support/test_program.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QMap>
#include <QTest>

namespace lightsout::test {

namespace {

QMap<QString, TestMaker> &registeredTests()
{
    static QMap<QString, TestMaker> tests;
    return tests;
}

} // namespace

bool registerTest(const char *sourceFile, const TestMaker &make)
{
    registeredTests().insert(QFileInfo(sourceFile).baseName().remove("tst_"), make);
    return true;
}

int runNamedTest()
{
    QStringList arguments = QCoreApplication::arguments();
    const TestMaker make = registeredTests().value(arguments.value(1));
    if (!make) {
        qCritical("Name one of these tests: %s", qPrintable(registeredTests().keys().join(u' ')));
        return 2;
    }
    arguments.removeAt(1);
    // Numbers in messages would otherwise be written as on the system that runs the tests.
    QLocale::setDefault(QLocale::English);
    return QTest::qExec(make().get(), arguments);
}

} // namespace lightsout::test
