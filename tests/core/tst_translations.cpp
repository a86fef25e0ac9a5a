#include "core/text/language.h"
#include "core/text/wording.h"
#include "tests/support/paths.h"
#include "tests/support/test_program.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// What a translation must carry over: placeholders, options, file patterns and a mnemonic.
QStringList fixedParts(const QString &text)
{
    static const QRegularExpression part(R"(%L?[1-9n]|--[a-z][a-z-]*|\*\.[a-z]+|&)");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts << match.captured();
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class TestTranslations : public QObject
{
    Q_OBJECT

private slots:
    void everyFileIsOffered()
    {
        QStringList expected;
        for (const Language &language : languages())
            expected << "lightsout_" + language.key + ".ts";
        expected.sort();
        QCOMPARE(QDir(QString(sourceFolder) + "/translations").entryList({"*.ts"}), expected);
        QCOMPARE(QDir(":/translations").entryList().replaceInStrings(".qm", ".ts"), expected);
    }

    void placeholdersAreKept()
    {
        int checked = 0;
        for (const QFileInfo &entry :
             QDir(QString(sourceFolder) + "/translations").entryInfoList({"*.ts"})) {
            QFile file(entry.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QString source;
            bool plural = false;
            for (QXmlStreamReader xml(&file); !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"message") {
                    plural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (plural ? u"numerusform" : u"translation")) {
                    const QString text = xml.readElementText();
                    QVERIFY2(!text.isEmpty() && fixedParts(text) == fixedParts(source),
                             qPrintable(entry.fileName() + ": " + source + " -> " + text));
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 2000);
    }

    void followsTheFirstLanguageThatItHas()
    {
        QCOMPARE(bestLanguage({"de-AT"}), "de");
        QCOMPARE(bestLanguage({"fr-FR", "es-MX", "de"}), "es");
        QCOMPARE(bestLanguage({"en-GB", "de"}), "en");
        QCOMPARE(bestLanguage({"zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW"}), "en");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void pluralsAndNumbers_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("many");
        QTest::newRow("de") << "1 Zug" << "12.345 Züge";
        QTest::newRow("es") << "1 jugada" << "12.345 jugadas";
        QTest::newRow("zh_CN") << "1 步" << "12,345 步";
        QTest::newRow("en") << "1 move" << "12,345 moves";
    }

    void pluralsAndNumbers()
    {
        useLanguage(QTest::currentDataTag());
        QTEST(movesText(1), "one");
        QTEST(movesText(12'345), "many");
    }
};

LIGHTSOUT_TEST(TestTranslations)
#include "tst_translations.moc"
