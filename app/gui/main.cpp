#include "core/text/language.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QRandomGenerator>
#include <QStandardPaths>

using namespace lightsout;

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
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
