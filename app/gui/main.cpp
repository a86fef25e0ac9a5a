#include "core/picture/picture_options.h"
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
#include <QTextStream>
#include <QThreadPool>

#include <future>
#include <span>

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

/// Empty if the options go together.
QString faultOfOptions(const QCommandLineParser &parser, bool areCornersSound)
{
    if (parser.isSet("corners") && !areCornersSound)
        return MainWindow::tr("--corners takes X0,Y0,X1,Y1 for the board's top left and bottom "
                              "right, or eight numbers for its four corners.");
    if ((parser.isSet("corners") && !parser.isSet("follow"))
        || (parser.isSet("order") && !parser.isSet("corners")))
        return MainWindow::tr("--order needs --corners, and that needs --follow.");
    if (parser.isSet("follow") && !parser.positionalArguments().isEmpty())
        return MainWindow::tr("--follow takes its board from the screen, and not from a file.");
    return {};
}

void addOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(MainWindow::tr("A puzzle game and solver."));
    parser.addPositionalArgument(MainWindow::tr("FILE"),
                                 MainWindow::tr("A saved game, or a board in any other format."),
                                 MainWindow::tr("[FILE]"));
    parser.addOptions(
        {{"follow", MainWindow::tr("Follow another game on the screen.")},
         {"corners", MainWindow::tr("With --follow: the board's outer edge, in screen pixels."),
          "X0,Y0,X1,Y1"},
         {"order",
          MainWindow::tr("With --corners: a light that has the winning colour, such as r1c1, and "
                         "then any of each further state."),
          MainWindow::tr("LIGHTS")}});
    parser.addHelpOption();
    parser.addVersionOption();
}

bool asksForHelpOrVersion(std::span<char *> arguments)
{
    QCommandLineParser parser;
    addOptions(parser);
    parser.parse({arguments.begin(), arguments.end()});
    return parser.isSet("help") || parser.isSet("version");
}

QString settingsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini";
}

/// Ends the program for --help, --version and an unknown option.
void readCommandLine(QCommandLineParser &parser, const Preferences &preferences)
{
    useLanguage(preferences.get(setting::language));
    addOptions(parser);
    parser.process(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("lightsout");
    QCoreApplication::setApplicationVersion(LIGHTSOUT_VERSION);
    QCommandLineParser parser;
    if (asksForHelpOrVersion({argv, std::size_t(argc)})) {
        // A QApplication would abort where there is no display.
        const QCoreApplication application(argc, argv);
        readCommandLine(parser, Preferences(settingsPath()));
        return 0;
    }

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
    QApplication::setDesktopFileName(LIGHTSOUT_APP_ID);
    QApplication::setApplicationDisplayName("Lights Out");
    Preferences preferences(settingsPath());
    readCommandLine(parser, preferences);

    const std::optional<QPolygonF> corners =
        cornersFromNumbers(parser.value("corners").split(u','));
    if (const QString fault = faultOfOptions(parser, corners.has_value()); !fault.isEmpty()) {
        QTextStream(stderr) << QApplication::applicationName() << ": " << fault << '\n';
        return 2;
    }

    MainWindow window(preferences,
                      QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                      QRandomGenerator::global()->generate64());
    if (parser.isSet("follow"))
        window.follow(corners.value_or(QPolygonF()),
                      parser.value("order").remove(u' ').split(u',', Qt::SkipEmptyParts));
    else
        window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openFile(parser.positionalArguments().front());
    return QApplication::exec();
}
