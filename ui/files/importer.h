#pragma once

#include "core/formats/reader.h"
#include "core/picture/screenshot.h"
#include "core/run/task_runner.h"
#include "core/session/session.h"

#include <QPointer>

class QImage;
class QMimeData;
class QWidget;

namespace lightsout {

class TextDialog;

/// Turns what was opened, pasted or dropped into the game on screen. Where it could be read in more
/// than one way the player is asked, and a failure is explained and changes nothing. Refused text
/// can be mended.
class Importer : public QObject
{
    Q_OBJECT

public:
    Importer(Session &session, QWidget *window, QObject *parent);

    /// The path is empty for text that comes from no file.
    void load(const Result<QByteArray> &bytes, const QString &path);

    /// Text is preferred to a picture that comes with it, as from a spreadsheet, if it is a board.
    void load(const QMimeData &data);

    /// Whether dragged or pasted data of this type could be a picture file.
    static bool mayBePicture(const QString &mimeType);

    /// A picture, or the previews for a question, are being read.
    bool isBusy() const { return m_reader.isBusy(); }

signals:
    /// The summary gives the size and the rules, and the notes anything more that should be known.
    void loaded(const QString &path, const QString &summary, const QString &notes);
    /// What is being done, or nothing once that is over.
    void progressed(const QString &text);
    /// After loaded(). What it shows is for Solve to say.
    void pictureRead(const lightsout::Screenshot &screenshot);
    void packOpened(const QByteArray &bytes, const QString &path);
    /// The player wants a pack of the several puzzles in an input.
    void packWanted(const QByteArray &bytes);

private:
    struct Source
    {
        QByteArray bytes;
        QString path;
    };

    void readScreenshot(const std::function<Result<QImage>()> &decode, const QString &path);
    void read(const Source &source, const ReadOptions &options);
    void ask(const Source &source, const ReadOptions &options, const Question &question);
    bool hasRulesToOffer() const;
    std::vector<LoadedGame> underRulesOnScreen(const Source &source, ReadOptions options) const;
    void start(const Source &source, const LoadedGame &read);
    /// Opens the text for mending, unless there is none or that cannot help.
    void refuse(const Source &source, const ReadOptions &options, const Error &error);
    void closeTextDialog();
    QWidget *dialogParent() const;
    static QString failureHeadline(const QString &path);
    void fail(const QString &path, const Error &error);

    Document &m_document;
    Workbench &m_workbench;
    Autosaver &m_autosaver;
    const PackLibrary &m_packs;
    QWidget *m_window;
    QPointer<TextDialog> m_textDialog;
    TaskRunner m_reader;
};

} // namespace lightsout
