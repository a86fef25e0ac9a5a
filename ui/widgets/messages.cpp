#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace lightsout {

namespace {

constexpr QMargins dialogMargins(22, 18, 22, 16);

QMessageBox *messageBox(QWidget *parent, const QString &headline, const QString &detail)
{
    // Both go in the main text: Qt 6.4 does not apply the format to the informative one.
    auto *box = new QMessageBox(parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + detail);
    box->layout()->setContentsMargins(dialogMargins);
    return box;
}

struct SaveDialog
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::SaveDialog)
};

} // namespace

QVBoxLayout *layOutDialog(QDialog *dialog, const QString &title)
{
    dialog->setWindowTitle(title);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(dialogMargins);
    layout->setSpacing(10);
    return layout;
}

QDialogButtonBox *addButtons(QDialog *dialog, QDialogButtonBox::StandardButtons which)
{
    auto *buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->layout()->addWidget(buttons);
    return buttons;
}

void showDialog(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    // With its default button as the proxy, Qt 6.4 lets Tab skip a button that was added before it.
    for (QDialogButtonBox *buttons : dialog->findChildren<QDialogButtonBox *>())
        buttons->setFocusProxy(nullptr);
}

void showProblem(QWidget *parent, const QString &headline, const QString &detail)
{
    QMessageBox *box = messageBox(parent, headline, detail);
    box->setIcon(QMessageBox::Warning);
    showDialog(box);
}

void ask(QWidget *parent, const QString &question, const QString &detail,
         const QList<Choice> &choices)
{
    QMessageBox *box = messageBox(parent, question, detail);
    for (const Choice &choice : choices) {
        QPushButton *button =
            box->addButton(choice.text, choice.destroysWork ? QMessageBox::DestructiveRole
                                                            : QMessageBox::AcceptRole);
        // Not on the click: the box must be gone before a choice opens another or closes the
        // parent.
        QObject::connect(box, &QDialog::finished, parent, [=] {
            if (box->clickedButton() == button)
                choice.perform();
        });
        if (!box->defaultButton() && !choice.destroysWork)
            box->setDefaultButton(button);
    }
    QPushButton *cancel = box->addButton(QMessageBox::Cancel);
    if (!box->defaultButton())
        box->setDefaultButton(cancel);
    // Under the style sheet, the box would squeeze a button with a long text.
    for (QAbstractButton *button : box->buttons()) {
        button->ensurePolished();
        button->setMinimumWidth(button->sizeHint().width());
    }
    showDialog(box);
}

void askWhereToSave(QWidget *parent, const SaveRequest &request,
                    const std::function<void(const QString &path)> &save)
{
    const auto confirm = [=](QString path) {
        if (QFileInfo(path).suffix().isEmpty())
            path += u'.' + request.suffix;
        if (!QFileInfo::exists(path)) {
            save(path);
            return;
        }
        SaveRequest again = request;
        again.path = path;
        ask(parent, SaveDialog::tr("“%1” exists already.").arg(QFileInfo(path).fileName()),
            SaveDialog::tr("If you replace it, what it holds now is lost."),
            {{SaveDialog::tr("Choose &another name…"),
              [=] { askWhereToSave(parent, again, save); }},
             {.text = SaveDialog::tr("&Replace"),
              .perform = [=] { save(path); },
              .destroysWork = true}});
    };

    const QFileInfo start(request.path);
    auto *dialog = new QFileDialog(parent, request.title, start.path(), request.nameFilter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(start.fileName());
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { confirm(dialog->selectedFiles().front()); });
    showDialog(dialog);
}

} // namespace lightsout
