#include "ui/shell/help.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace lightsout {
namespace {

struct Help
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Help)
};

QList<std::pair<QString, QString>> topics()
{
    return {
        {Help::tr("The game"),
         Help::tr("Pressing a light switches it and the lights above, below and beside it. Turn "
                  "them all off. The order does not matter, and par is the fewest presses that can "
                  "do it. Click, or use the arrow keys and Enter.")
             + u' ' + Help::tr("A light with a padlock changes, but cannot be pressed.")},
        {Help::tr("Levels, repeats and stars"),
         Help::tr("Pressing a button a second time only cancels the first: that is a repeat. A "
                  "level allows a few, and later none, but Undo takes one back. A pass earns one "
                  "star, a pass without help two, and par without help or undo three. Right-click "
                  "or press M to plan with pencil marks.")},
        {Help::tr("When you are stuck"),
         Help::tr("H tells where to look, then why, and then the press. Only that last step counts "
                  "as help. S shows all the presses, and D plays them out.")},
        {Help::tr("How it works"), Help::tr("Learn teaches a method that always works, and the "
                                            "mathematics behind it.")},
        {Help::tr("A puzzle from elsewhere"),
         Help::tr("Paste a screenshot of it. Or go to Solve, pick what it looks like, and "
                  "click the lights until they match. If you do not know its rule, show what each "
                  "press does. The answer is always beside the board.")
             + u' '
             + Help::tr("Follow my game watches it on your screen, and rings each tile to press.")},
        {Help::tr("A puzzle in words"),
         Help::tr("You can also paste a puzzle as you would explain it, one thing on each line: "
                  "“states: 4”, “start: 3 0 2”, “goal: same”, and then each button, as in “A "
                  "toggles 1, 2”.")
             + u' '
             + Help::tr("Names work too, as in “states: north east south west” and “lights: inner "
                        "outer”, and so do amounts, as in “brass: inner+2 outer-1”. A network is "
                        "“edges: A-B B-C”. Further lines are “locked: B” and “presses: lit”. "
                        "Export the Board shows any puzzle in this form.")},
        {Help::tr("The solver that you can watch"),
         Help::tr(
             "This solver, the annealer, works on a copy of your board by trial and error. Errors "
             "are the lights that "
             "differ from the goal. In each cycle it tries a random press, and keeps it unless "
             "the errors rise. After ten failures in a row it pokes: two random presses, come "
             "what may. Past 5 × 5 it needs chased rows, where a move is a press in the top row "
             "followed by clearing each row from the one below. Hints do not wait for it: they "
             "come from an exact solver.")},
    };
}

QString headingHtml(const QString &title)
{
    return "<p style='margin-top:14px; margin-bottom:3px'><b>" + title.toHtmlEscaped() + "</b></p>";
}

QString howToPlayHtml()
{
    QString html;
    for (const auto &[title, text] : topics())
        html += headingHtml(title) + "<p style='margin:0'>" + text.toHtmlEscaped() + "</p>";
    return html;
}

/// Each entry is some keys and their effect.
QString keyTableHtml(const QString &title, const QList<std::pair<QString, QString>> &entries)
{
    QString html = headingHtml(title) + "<table width='100%' cellpadding='2' cellspacing='0'>";
    for (const auto &[keys, effect] : entries) {
        html += QString("<tr><td width='32%' style='color:%1'>%2</td><td>%3</td></tr>")
                    .arg(theme().accent.name(), keys.toHtmlEscaped(), effect.toHtmlEscaped());
    }
    return html + "</table>";
}

QString keysHtml(const QMenuBar &menus)
{
    QString html = keyTableHtml(
        Help::tr("On the board"),
        {{Help::tr("Arrows"), Help::tr("Move the cursor")},
         {Help::tr("Enter, Space"), Help::tr("Press the button, or in Solve set the light")},
         {Help::tr("Enter"), Help::tr("After a win, go on")},
         {"B", Help::tr("While held, show the buttons that reach a light")},
         {"F2 … F9", Help::tr("The board's width")},
         {"2 … 9", Help::tr("The board's height")},
         {Help::tr("Tab"), Help::tr("Go to the next control")},
         {Help::tr("Shift+Tab"), Help::tr("Go back")},
         {Help::tr("Esc"), Help::tr("Return from the side panel")}});
    for (const QAction *menu : menus.actions()) {
        QList<std::pair<QString, QString>> entries;
        for (QAction *action : menu->menu()->actions()) {
            const auto inside = action->menu() ? action->menu()->actions() : QList<QAction *>();
            for (const QAction *entry : inside) {
                if (!entry->shortcut().isEmpty())
                    entries.append(
                        {keyText(*entry), plainText(*action) + " → " + plainText(*entry)});
            }
            if (!action->shortcut().isEmpty())
                entries.append({keyText(*action), plainText(*action)});
        }
        html += keyTableHtml(plainText(*menu), entries);
    }
    return html;
}

} // namespace

void showHelp(QWidget *window, HelpPage page)
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName("helpPages");
    const auto addPage = [tabs](const QString &title, const QString &html) {
        auto *text = new QTextBrowser;
        text->setAccessibleName(title);
        text->setTextInteractionFlags(Qt::TextBrowserInteraction | Qt::TextSelectableByKeyboard);
        text->setTabChangesFocus(true);
        text->setHtml(html);
        tabs->addTab(text, title);
    };
    addPage(Help::tr("How to Play"), howToPlayHtml());
    addPage(Help::tr("Keys"), keysHtml(*window->findChild<QMenuBar *>()));
    tabs->setCurrentIndex(int(page));

    auto *dialog = new QDialog(window);
    layOutDialog(dialog, Help::tr("Help"))->addWidget(tabs);
    addButtons(dialog, QDialogButtonBox::Close);
    tabs->currentWidget()->setFocus();
    dialog->resize(
        (QSize(46, 42) * dialog->fontMetrics().height()).boundedTo(window->size() * 0.95));
    showDialog(dialog);
}

void showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(Help::tr("About Lights Out"));
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setText(Help::tr("Lights Out %1\n\nA puzzle game and solver, under the MIT licence.\n"
                          "The translations are machine-made.\nRunning on Qt %2.")
                     .arg(LIGHTSOUT_VERSION, qVersion()));
    showDialog(box);
}

} // namespace lightsout
