#include "ui/files/save_dialog.h"

#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace lightsout {

namespace {

struct SaveDialog
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::SaveDialog)
};

} // namespace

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
             {SaveDialog::tr("&Replace"), [=] { save(path); }}});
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
