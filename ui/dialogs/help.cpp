#include "ui/dialogs/help.h"

#include "ui/dialogs/messages.h"
#include "ui/theme/icons.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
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
                  "do it. Click, or use the arrow keys and Enter.")},
        {Help::tr("Levels, repeats and stars"),
         Help::tr("Pressing a button a second time only cancels the first: that is a repeat. A "
                  "level allows a few, and later none, but Undo takes one back. A pass earns one "
                  "star, a pass without help two, and par without help or undo three. Right-click "
                  "or press M to plan with pencil marks.")},
        {Help::tr("When you are stuck"),
         Help::tr("H marks one press on a shortest solution, and Shift+H gives only its row. S "
                  "shows all the presses, and D plays them out.")},
        {Help::tr("How it works"), Help::tr("The Learn tab teaches a method that always works, and "
                                            "the mathematics behind it, on your own board.")},
        {Help::tr("A puzzle from elsewhere"),
         Help::tr("Paste it, drop it on the window or open it, written in almost any way. Or press "
                  "E and copy its lights by clicking or dragging; the small Final board is the "
                  "goal. Rules has rings, holes, more colours and other patterns. Then S shows the "
                  "shortest solution.")},
        {Help::tr("The Solver panel"),
         Help::tr(
             "The annealer works on your board by trial and error. Errors are the lights that "
             "differ from the goal. In each cycle it tries a random press, and keeps it unless "
             "the errors rise. After ten failures in a row it pokes: two random presses, come "
             "what may. Past 5 × 5 it needs chased rows, where a move is a press in the top row "
             "followed by clearing each row from the one below. Hints do not wait for it: they "
             "come from an exact solver.")},
    };
}

} // namespace

void showHowToPlay(QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    QVBoxLayout *layout = layOutDialog(dialog, Help::tr("How to Play"));
    layout->setSpacing(4);
    for (const auto &[title, text] : topics()) {
        QLabel *body = plainLabel(text, "secondary");
        body->setWordWrap(true);
        layout->addWidget(heading(title));
        layout->addWidget(body);
        layout->addSpacing(10);
    }
    addButtons(dialog, QDialogButtonBox::Close);

    const int width = dialog->fontMetrics().height() * 42;
    dialog->resize(width, dialog->heightForWidth(width));
    showDialog(dialog);
}

void showAbout(QWidget *parent)
{
    auto *box = new QMessageBox(parent);
    box->setWindowTitle(Help::tr("About Lights Out"));
    box->setIconPixmap(icon("lightsout").pixmap(64));
    box->setText(Help::tr("Lights Out %1\n\nA puzzle game and solver, under the MIT licence.\n"
                          "Running on Qt %2.")
                     .arg(LIGHTSOUT_VERSION, qVersion()));
    showDialog(box);
}

} // namespace lightsout
