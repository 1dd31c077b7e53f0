// The Inspector's scrolling content: the name, the blocks that all selected entities have, and Add Component.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>
#include <map>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace tenon::editor {

class AssetPage;
class Block;
class OverrideBar;
class PrefabHeader;
class RemovedComponents;

class Page final : public QWidget {
public:
    explicit Page(Form& form);

    /// Shows the form's inspection.
    void refresh();

    /// Deletes all blocks. Call this when the types change.
    void drop_blocks();

    [[nodiscard]] QPushButton& add_button() const { return *add_button_; }

private:
    [[nodiscard]] QWidget* make_top_row();
    void mark_top_row();
    void show_errors();
    void arrange(const std::vector<FieldPath>& paths);

    Form* form_;
    QLabel* nothing_selected_;
    QWidget* content_;
    Field active_;
    Field name_;
    OverrideBar* active_bar_ = nullptr;
    OverrideBar* name_bar_ = nullptr;
    QLabel* summary_;
    QLabel* errors_;
    PrefabHeader* prefab_;
    RemovedComponents* removed_;
    QVBoxLayout* block_column_ = nullptr;
    QPushButton* add_button_;
    AssetPage* asset_;

    /// Hidden blocks are cached, because creating a block is too slow to do on every selection change.
    std::map<FieldPath, Block*> blocks_;
    std::vector<FieldPath> shown_;
};

}  // namespace tenon::editor
