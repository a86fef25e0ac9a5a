#include "core/storage/pack_loader.h"
#include "core/text/language.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontMetrics>
#include <QImage>
#include <QLibrary>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QThreadPool>

#include <future>

using namespace lightsout;

namespace {

/// Slow work that needs no QApplication, and so can run on another core while Qt starts.
void preload()
{
    // Fontconfig reads many files as it starts, which would otherwise delay the first text.
    if (const QFunctionPointer initialise = QLibrary::resolve("fontconfig", 1, "FcInit"))
        reinterpret_cast<int (*)()>(initialise)();
    builtInCatalogue();
}

} // namespace

int main(int argc, char *argv[])
{
    // Qt takes the first thread that uses it for the main one.
    QThread::currentThread();
    [[maybe_unused]] const auto preloading = std::async(std::launch::async, preload);
    const QApplication application(argc, argv);
    // Qt lists the system's fonts when a font is first used, and loads every image plugin when an
    // image is first read. Doing both here keeps that work off the main thread.
    QThreadPool::globalInstance()->start([] {
        [[maybe_unused]] const int height = QFontMetrics(QApplication::font()).height();
        [[maybe_unused]] const QImage picture(":/icons/tick.png");
    });
    QApplication::setApplicationName("lightsout");
    QApplication::setApplicationVersion(LIGHTSOUT_VERSION);
    QApplication::setDesktopFileName(LIGHTSOUT_APP_ID);
    Preferences preferences(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                            + "/settings.ini");
    useLanguage(preferences.get(setting::language));
    QApplication::setApplicationDisplayName("Lights Out");

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("A puzzle game and solver."));
    parser.addPositionalArgument(MainWindow::tr("FILE"),
                                 MainWindow::tr("A saved game, or a board in any other format."),
                                 MainWindow::tr("[FILE]"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    MainWindow window(preferences,
                      QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                      QRandomGenerator::global()->generate64());
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openFile(parser.positionalArguments().front());
    return QApplication::exec();
}
