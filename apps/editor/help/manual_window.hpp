// The window that shows the manual: a search box with its results, and the page.
#pragma once

#include "editor/help/manual_search.hpp"
#include "editor/help/manual_view.hpp"

#include <optional>

class QLineEdit;
class QListWidget;
class QToolButton;

namespace tenon::editor {

class ManualWindow final : public QWidget {
public:
    explicit ManualWindow(QWidget& parent);

    /// Shows the window at a link such as "physics.md#joints". An empty link keeps the current page.
    void open(const QString& link);

private:
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] QLayout* make_side_bar();

    /// Lists the search results, or the sections of the current page while there is no query.
    void fill_list();
    void add_row(const QString& text, const QString& link, const QString& excerpt = {});
    void open_row(const QString& link);

    QToolButton* back_;
    QLineEdit* query_;
    QListWidget* list_;
    ManualView* view_;
    std::optional<ManualSearch> search_;  // Built for the first query.
    Connection moved_;
};

}  // namespace tenon::editor
