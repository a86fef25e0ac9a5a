#include "core/storage/safe_write.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace lightsout;
using namespace lightsout::test;

class TestFiles : public QObject
{
    Q_OBJECT

private slots:
    void replacesAFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game");
        createFile(path, "old");
        QVERIFY(!writeFile(path, "new"));
        QCOMPARE(*readFile(path), "new");
    }

    void aFailedWriteLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        // One write that would fit in a buffer, and one that would not.
        for (const int length : {500, 500'000}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("game");
            createFile(path, "old");

            std::optional<Error> error;
            {
                rlimit usual{};
                getrlimit(RLIMIT_FSIZE, &usual);
                const rlimit tight{100, usual.rlim_max};
                std::signal(SIGXFSZ, SIG_IGN);
                setrlimit(RLIMIT_FSIZE, &tight);
                const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
                error = writeFile(path, QByteArray(length, 'x'));
            }
            QVERIFY(error);
            QCOMPARE(error->message, "It cannot be written: File too large.");
            QCOMPARE(contentsOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"game"});
        }
#else
        QSKIP("Needs a limit on the size of files");
#endif
    }

    void namesWhatIsWrongWithAPath()
    {
        const QTemporaryDir folder;
        QCOMPARE(readFile(folder.path()).error().kind, Error::Kind::IsFolder);
        QCOMPARE(readFile(folder.filePath("none")).error().kind, Error::Kind::CannotRead);
        QVERIFY(!readFile(folder.filePath("none")).error().message.endsWith(".."));
        QCOMPARE(writeFile(folder.path(), "x")->kind, Error::Kind::IsFolder);
        QCOMPARE(writeFile(folder.filePath("no/such"), "x")->kind, Error::Kind::CannotWrite);
    }

    void refusesAHugeFile()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(256 * 1024 * 1024 + 1));
        QCOMPARE(readFile(file.fileName()).error().kind, Error::Kind::FileTooLarge);
    }
};

LIGHTSOUT_TEST(TestFiles)
#include "tst_files.moc"
