#pragma once

#include "core/workers.h"
#include "ui/runs/lines.h"

#include <QTableView>

namespace hostler::ui {

/// Shows a diff or a text of any length: only the lines in view cost anything.
class LinesView : public QTableView {
public:
    LinesView();

    void setLines(std::shared_ptr<const Lines> lines);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Painter;

    Model *m_model;
};

/// Makes a table a plain list of equal rows, for which Qt measures nothing.
void makePlainList(QTableView &table, int rowHeight);

/// Opens a window with the text.
void showWholeText(QWidget *parent, Workers &workers, const QString &title, const QString &text);

} // namespace hostler::ui
