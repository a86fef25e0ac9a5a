#pragma once

#include "core/formats/reader.h"
#include "ui/shell/context.h"

namespace lightsout {

/// Turns what was opened, pasted or dropped into the game on screen. Where it could be read in more
/// than one way the player is asked, and a failure is explained and changes nothing.
class Importer : public QObject
{
    Q_OBJECT

public:
    explicit Importer(Context &context) : m_context(context) {}

    /// The path is empty for text that comes from no file.
    void load(const Result<QByteArray> &bytes, const QString &path);

signals:
    void loaded(const QString &path);
    /// The size and the rules of what was read, and anything more that the player should know.
    void summarised(const QString &summary, const QString &notes);

private:
    struct Source
    {
        QByteArray bytes;
        QString path;
    };

    void read(const Source &source, const ReadOptions &options);
    bool ask(const Source &source, const Question &question);
    bool hasRulesToOffer() const;
    std::vector<LoadedGame> underRulesOnScreen(const Source &source, ReadOptions options) const;
    void start(const Source &source, const LoadedGame &read);
    void fail(const QString &path, const Error &error);

    Context &m_context;
};

} // namespace lightsout
