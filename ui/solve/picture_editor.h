#pragma once

#include "core/picture/screenshot.h"
#include "core/session/workbench.h"

namespace lightsout {

/// Corrects how the screenshot in Solve is read. Each correction is an edit of the document, and
/// can be undone. Those that need a new reading take effect a moment later.
class PictureEditor : public QObject
{
    Q_OBJECT

public:
    PictureEditor(Document &document, Workbench &workbench, QObject *parent);

    bool isBusy() const { return m_reader.isBusy(); }

    void moveCorners(const QPolygonF &corners, Document::EditStep step);
    /// Looks for the board in this part of the picture.
    void searchWithin(const QRectF &box);
    /// As dimensionsOf() gives them.
    std::optional<Error> resize(Size dimensions);
    void setLookCount(int count);
    void setShape(Shape shape);

    /// The look of each state. The other looks become holes.
    void setOrder(const std::vector<int> &order);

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
    /// With the same looks, the reading numbers them as the one on screen does.
    void apply(const SharedScreenshot &screenshot, const PictureReading &reading, bool hasSameLooks,
               Document::EditStep step);

    Document &m_document;
    Workbench &m_workbench;
    TaskRunner m_reader;
    Request m_latest;
    /// The latest request came while another was being read.
    bool m_isWaiting = false;
};

} // namespace lightsout
