#pragma once

#include "core/formats/formats.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace lightsout {

/// Shows the board or a solution in a chosen format, says what that leaves out, and copies or
/// saves it.
class ExportDialog : public QDialog
{
    Q_OBJECT

public:
    /// With presses it exports those, and otherwise the game's current board. An order of
    /// presses is written out in words.
    ExportDialog(Game game, std::optional<Board> presses, std::vector<Press> order, QString folder,
                 QWidget *parent);

signals:
    /// For the status bar.
    void exported(const QString &message);

private:
    /// Null for a PNG picture.
    const Format *format() const;
    QImage picture() const;
    Result<QByteArray> contents() const;
    void refresh();
    void copy();
    void chooseFile();
    void save(const QString &path);

    Game m_game;
    std::optional<Board> m_presses;
    std::vector<Press> m_order;
    QString m_folder;
    QComboBox *m_format;
    QPlainTextEdit *m_text;
    QLabel *m_picture;
    QLabel *m_note;
    QPushButton *m_copy = nullptr;
    QPushButton *m_save = nullptr;
};

} // namespace lightsout
