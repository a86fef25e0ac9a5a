#include "ui/files/export_dialog.h"

#include "core/storage/safe_write.h"
#include "core/text/wording.h"
#include "ui/board/board_painter.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFontDatabase>
#include <QFormLayout>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace lightsout {

namespace {

constexpr int longestPreview = 20'000;

} // namespace

ExportDialog::ExportDialog(Game game, std::optional<Board> presses, std::vector<Press> order,
                           QString folder, QWidget *parent)
    : QDialog(parent)
    , m_game(std::move(game))
    , m_presses(std::move(presses))
    , m_order(std::move(order))
    , m_folder(std::move(folder))
    , m_format(comboBox("exportFormat"))
    , m_text(new QPlainTextEdit)
    , m_picture(new QLabel)
    , m_note(paragraph({}, {}, "exportNote"))
{
    m_format->addItem(tr("PNG picture"));
    // Saving a game is another command, and a solution has no rules or goal.
    for (const Format &format : formats()) {
        if (!format.has(m_presses ? Format::HoldsRules : Format::HoldsMoves)
            && (m_order.empty() || &format == &formatNamed("text")))
            m_format->addItem(format.name(), QString(format.key));
    }

    m_text->setObjectName("exportText");
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_picture->setAlignment(Qt::AlignCenter);
    for (QWidget *preview : std::initializer_list<QWidget *>{m_text, m_picture})
        preview->setFixedSize(QSize(29, 18) * fontMetrics().height());
    reserveLines(m_note, 2);

    auto *form = new QFormLayout;
    addField(form, tr("&Format"), m_format);
    QVBoxLayout *layout =
        layOutDialog(this, m_presses ? tr("Export the Solution") : tr("Export the Board"));
    layout->addLayout(form);
    layout->addWidget(m_text);
    layout->addWidget(m_picture);
    layout->addWidget(m_note);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Cancel);
    m_copy = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    m_copy->setObjectName("exportCopy");
    m_save->setObjectName("exportSave");
    m_save->setDefault(true);

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    connect(m_copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(m_save, &QPushButton::clicked, this, &ExportDialog::chooseFile);
    refresh();
}

const Format *ExportDialog::format() const
{
    const QVariant chosen = m_format->currentData();
    return chosen.isValid() ? &formatNamed(chosen.toString()) : nullptr;
}

QImage ExportDialog::picture() const
{
    if (format())
        return boardPicture({m_game.design(), m_presses.value_or(m_game.lights())});
    return boardPicture(
        {m_game.design(),
         m_game.lights(),
         {.presses = m_presses.value_or(Board()),
          .goal = goalMarks(m_game.puzzle()),
          .order = m_game.rules().isOrdered() ? stepsOf(m_order) : std::vector<Step>()}});
}

Result<QByteArray> ExportDialog::contents() const
{
    if (!format()) {
        QBuffer buffer;
        picture().save(&buffer, "PNG");
        return buffer.data();
    }
    if (const auto refusal = refusalOf(*format(), m_game.design()))
        return *refusal;
    if (!m_order.empty())
        return QByteArray(instructionsText({.order = m_order}, m_game.design()).toUtf8() + '\n');
    return m_presses ? writePresses(*m_presses, m_game.design(), *format())
                     : writeGame(m_game, *format());
}

void ExportDialog::refresh()
{
    const auto refusal = format() ? refusalOf(*format(), m_game.design()) : std::nullopt;
    const bool isPicture = !refusal && (!format() || format()->isBinary());
    m_text->hide();
    m_picture->setVisible(isPicture);
    m_text->setVisible(!isPicture);
    if (isPicture) {
        const qreal ratio = devicePixelRatio();
        QPixmap preview = QPixmap::fromImage(picture().scaled(
            m_picture->size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        preview.setDevicePixelRatio(ratio);
        m_picture->setPixmap(preview);
    } else {
        const QByteArray text = refusal ? QByteArray() : *contents();
        m_text->setPlainText(text.left(longestPreview) + (text.size() > longestPreview ? "…" : ""));
    }
    m_copy->setEnabled(!refusal && !(format() && format()->isBinary()));
    m_save->setEnabled(!refusal);

    QString note = tr("A picture to look at. It cannot be opened as a puzzle.");
    if (!m_order.empty() && format())
        note.clear();
    else if (format())
        note = m_presses ? tr("It holds only how often to press each button.")
                         : lossesText(lossesOf(*format(), m_game));
    m_note->setText(refusal ? describe(*refusal) : note);
    setRole(m_note, refusal ? "warning" : "secondary");
}

void ExportDialog::copy()
{
    if (format())
        QGuiApplication::clipboard()->setText(QString::fromUtf8(*contents()));
    else
        QGuiApplication::clipboard()->setImage(picture());
    emit exported(tr("Copied"));
    accept();
}

void ExportDialog::chooseFile()
{
    const QString suffix = format() ? format()->suffix : "png";
    const QString name =
        (m_presses ? tr("solution", "file name") : tr("board", "file name")) + u'.' + suffix;
    askWhereToSave(this,
                   {windowTitle(), QDir(m_folder).filePath(name),
                    m_format->currentText() + " (*." + suffix + u')', suffix},
                   std::bind_front(&ExportDialog::save, this));
}

void ExportDialog::save(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    if (const auto error = writeFile(path, *contents())) {
        showProblem(this, tr("“%1” could not be saved.").arg(name), describe(*error));
        return;
    }
    emit exported(tr("Exported “%1”").arg(name));
    accept();
}

} // namespace lightsout
