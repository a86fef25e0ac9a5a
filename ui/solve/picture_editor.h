#pragma once

#include "core/game/document.h"
#include "core/picture/screenshot.h"
#include "core/run/task_runner.h"

namespace lightsout {

/// The screenshot of the puzzle on screen; null if it has none, or no longer fits it.
const Screenshot *shownScreenshot(const Document &document);

/// Corrects how the screenshot in Solve is read. Each correction is an edit of the document, and
/// can be undone. Those that need a new reading take effect a moment later.
class PictureEditor : public QObject
{
    Q_OBJECT

public:
    enum class Arrangement { Squares, HexagonInRows, HexagonInColumns };

    PictureEditor(Document &document, QObject *parent);

    bool isBusy() const { return m_reader.isBusy(); }
    Arrangement arrangement() const;

    void moveCorners(const QPolygonF &corners, Document::EditStep step);
    /// Looks for the board in this part of the picture.
    void searchWithin(const QRectF &box);
    /// As dimensionsOf() gives them.
    std::optional<Error> resize(Size dimensions);
    void setLookCount(int count);
    void setArrangement(Arrangement arrangement);

    /// The look of each state. The other looks become holes.
    void setOrder(const std::vector<int> &order);
    /// Makes this look the state "off", and all off the goal.
    void aimFor(int look);

private:
    struct Request
    {
        PictureHints hints;
        Document::EditStep step = Document::EditStep::New;
        /// If it is set, the board is searched for first, and these corners are the fallback.
        bool searchesFirst = false;
    };

    /// The hints that keep the grid as it is, or as it is about to be.
    PictureHints currentHints() const;
    void reread(Request request);
    void startReading(const Request &request);
    Puzzle puzzleFor(const Screenshot &screenshot) const;

    Document &m_document;
    TaskRunner m_reader;
    Request m_latest;
    /// The latest request came while another was being read.
    bool m_isWaiting = false;
};

} // namespace lightsout
