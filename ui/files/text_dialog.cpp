#include "ui/files/text_dialog.h"

#include "core/text/wording.h"
#include "ui/board/board_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace lightsout {

std::optional<Puzzle> previewOf(const QByteArray &bytes, const ReadOptions &options, int questions)
{
    const Reading<LoadedGame> read = readGame(bytes, options);
    if (read)
        return read->game.remainingPuzzle();
    return questions > 0 && read.question()
               ? previewOf(bytes, read.question()->choices.front().options, questions - 1)
               : std::nullopt;
}

TextDialog::TextDialog(const QString &headline, const QString &text, ReadOptions options,
                       QWidget *parent)
    : QDialog(parent)
    , m_options(std::move(options))
    , m_editor(new QPlainTextEdit)
    , m_preview(new BoardView("textPreview", BoardLook::Medium))
    , m_summary(paragraph({}, "secondary", "textSummary"))
    , m_message(paragraph({}, {}, "textMessage"))
    , m_onlyTitle(new QPushButton)
    , m_open(new QPushButton(tr("&Open")))
{
    m_editor->setObjectName("textEditor");
    m_editor->setAccessibleName(tr("The text of the puzzle"));
    m_editor->setTabChangesFocus(true);
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(fontInfo().pointSizeF());
    m_editor->setFont(font);
    m_editor->setPlainText(text);
    m_preview->setAccessibleName(tr("Preview"));
    m_onlyTitle->setObjectName("onlyTitle");
    m_onlyTitle->setAutoDefault(false);
    m_open->setObjectName("openText");
    setRole(m_open, "primary");
    reserveLines(m_summary, 3);
    reserveLines(m_message, 3);

    auto *previewColumn = new QVBoxLayout;
    previewColumn->addWidget(m_preview, 1);
    previewColumn->addWidget(m_summary);
    auto *panes = new QHBoxLayout;
    panes->setSpacing(14);
    panes->addWidget(m_editor, 3);
    panes->addLayout(previewColumn, 2);
    QLabel *title = heading(headline);
    title->setWordWrap(true);
    QVBoxLayout *column = layOutDialog(this, tr("Check the Text"));
    column->addWidget(title);
    column->addLayout(panes, 1);
    column->addWidget(m_message);
    QDialogButtonBox *buttons = addButtons(this, QDialogButtonBox::Cancel);
    buttons->addButton(m_onlyTitle, QDialogButtonBox::ResetRole);
    buttons->addButton(m_open, QDialogButtonBox::ActionRole);
    resize((QSize(46, 28) * fontMetrics().height()).boundedTo(parent->size() - QSize(20, 20)));

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, [this] { read(false); });
    connect(m_editor, &QPlainTextEdit::textChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &TextDialog::showMessage);
    connect(m_open, &QPushButton::clicked, this, [this] { read(true); });
    connect(m_onlyTitle, &QPushButton::clicked, this, [this] {
        m_options.titles << chosenUnread()->text;
        read(true);
    });

    m_findings = findingsIn(this->text(), m_options);
    const int line = m_findings.unread.empty() ? m_findings.error.value_or(Error()).line
                                               : m_findings.unread.front().line;
    m_editor->setTextCursor(
        QTextCursor(m_editor->document()->findBlockByNumber(std::max(line - 1, 0))));
    showFindings();
    m_editor->setFocus();
}

TextDialog::Findings TextDialog::findingsIn(const QByteArray &text, ReadOptions options)
{
    Findings findings;
    Reading<LoadedGame> read = readGame(text, options);
    if (read.question() && read.error().kind == Error::Kind::Unread) {
        findings.unread = read.question()->unread;
        options.ignoresUnread = true;
        read = readGame(text, options);
    }
    if (read)
        findings.preview = read->game.remainingPuzzle();
    else if (read.question())
        findings.question = read.error();
    else
        findings.error = read.error();
    return findings;
}

QByteArray TextDialog::text() const
{
    return m_editor->toPlainText().toUtf8();
}

void TextDialog::read(bool opensIfSound)
{
    m_delay.stop();
    m_reader.start([bytes = text(),
                    options = m_options](const StopCheck &) { return findingsIn(bytes, options); },
                   [=, this](const Findings &findings) {
                       m_findings = findings;
                       showFindings();
                       if (opensIfSound && m_open->isEnabled() && !m_delay.isActive())
                           emit mended(text(), m_options);
                   });
}

void TextDialog::showFindings()
{
    const bool hasUnread = !m_findings.unread.empty();
    const Puzzle shown = m_findings.preview.value_or(Puzzle::classic(Board({5, 5})));
    m_preview->setLights(shown, shown.initial);
    m_preview->setMarks({.goal = goalMarks(shown)});
    QSizePolicy policy = m_preview->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_preview->setSizePolicy(policy);
    m_preview->setVisible(m_findings.preview.has_value());
    if (!m_findings.preview)
        m_summary->setText(tr("The puzzle appears here as soon as it can be read."));
    else if (hasUnread)
        m_summary->setText(readText(shown) + u' ' + tr("That leaves out what is marked."));
    else
        m_summary->setText(readText(shown));

    // Qt would pass the keyboard on to Cancel.
    if (m_onlyTitle->hasFocus() && !hasUnread)
        m_editor->setFocus();
    m_onlyTitle->setEnabled(hasUnread);
    m_open->setEnabled(!hasUnread && !m_findings.error);
    markLines();
    showMessage();
}

void TextDialog::markLines()
{
    std::vector<PassedOver> parts = m_findings.unread;
    if (m_findings.error)
        parts.push_back({.line = m_findings.error->line});
    QColor tint = theme().warning;
    tint.setAlphaF(0.22F);
    QList<QTextEdit::ExtraSelection> marks;
    for (const PassedOver &part : parts) {
        if (part.line == 0)
            continue;
        const QTextDocument &document = *m_editor->document();
        QTextEdit::ExtraSelection mark{QTextCursor(document.findBlockByNumber(part.line - 1)), {}};
        if (part.isField)
            mark.cursor = document.find(u'"' + part.text + u'"', mark.cursor);
        else
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(tint);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(theme().warning);
        marks << mark;
    }
    m_editor->setExtraSelections(marks);
}

const PassedOver *TextDialog::chosenUnread() const
{
    const std::vector<PassedOver> &unread = m_findings.unread;
    const auto atCursor =
        std::ranges::find(unread, m_editor->textCursor().blockNumber() + 1, &PassedOver::line);
    if (atCursor != unread.end())
        return &*atCursor;
    return unread.empty() ? nullptr : &unread.front();
}

void TextDialog::showMessage()
{
    QString message = tr("Everything is understood.");
    if (const PassedOver *unread = chosenUnread())
        message = describe({unread->whyUnread, Error::Kind::Unread, unread->line});
    else if (m_findings.error)
        message = describe(*m_findings.error);
    else if (m_findings.question)
        message = describe(*m_findings.question) + u' ' + tr("Open lets you choose.");
    const bool isField = chosenUnread() && chosenUnread()->isField;
    m_onlyTitle->setText(isField ? tr("Leave this &field out") : tr("It is only a &title"));
    setRole(m_message, m_open->isEnabled() ? "secondary" : "warning");
    setAnnouncedText(m_message, message);
    m_editor->setAccessibleDescription(message);
}

} // namespace lightsout
