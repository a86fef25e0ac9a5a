#pragma once

#include "core/formats/reader.h"
#include "core/run/task_runner.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace lightsout {

class BoardView;

/// Text that was refused, for the player to mend. It marks the lines at fault, and shows the puzzle
/// that the other lines give.
class TextDialog : public QDialog
{
    Q_OBJECT

public:
    TextDialog(const QString &headline, const QString &text, ReadOptions options, QWidget *parent);

    /// What is shown is not of the text as it now stands.
    bool isBusy() const { return m_delay.isActive() || m_reader.isBusy(); }

signals:
    /// The dialog stays open, since the player may still back out of a question about the text.
    void mended(const QByteArray &text, const lightsout::ReadOptions &options);

private:
    struct Findings
    {
        std::vector<PassedOver> unread;
        /// What is wrong even without the unread lines.
        std::optional<Error> error;
        std::optional<Puzzle> preview;
        /// The text can be opened, but only after a question.
        std::optional<Error> question;
    };

    static Findings findingsIn(const QByteArray &text, ReadOptions options);

    QByteArray text() const;
    void read(bool opensIfSound);
    void showFindings();
    void markLines();
    /// The one at the cursor, or else the first. Null if there is none.
    const PassedOver *chosenUnread() const;
    void showMessage();

    ReadOptions m_options;
    Findings m_findings;
    QTimer m_delay;
    TaskRunner m_reader;
    QPlainTextEdit *m_editor;
    BoardView *m_preview;
    QLabel *m_summary;
    QLabel *m_message;
    QPushButton *m_onlyTitle;
    QPushButton *m_open;
};

/// What these options make of the input, with any further question answered in some way.
std::optional<Puzzle> previewOf(const QByteArray &bytes, const ReadOptions &options,
                                int questions = 3);

} // namespace lightsout
