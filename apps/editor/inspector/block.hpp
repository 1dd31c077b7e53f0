// The Inspector's section for the transform, the kind or one component: a heading with a menu, and the rows
// below it.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QLabel;

namespace tenon::editor {

class Caption;
class KeptRows;
class MaterialSection;
class OverrideBar;

class Block final : public QWidget {
public:
    /// See bulk_edit.hpp for the forms of `path`.
    Block(Form& form, FieldPath path);

    void refresh();

private:
    [[nodiscard]] bool is_component() const { return !path_.empty() && path_.front() == "components"; }
    [[nodiscard]] const TypeSchema* type() const;

    /// Returns the visible component blocks, from top to bottom.
    [[nodiscard]] std::vector<QWidget*> component_blocks() const;
    void move_to(std::size_t index);

    [[nodiscard]] QWidget* make_heading();
    [[nodiscard]] Value shared_enabled_flag() const;
    void make_body();
    void show_quality_note();
    void fill_menu(QMenu& menu);

    Form* form_;
    FieldPath path_;
    Caption* title_ = nullptr;
    Field enabled_;
    Caption* added_ = nullptr;
    OverrideBar* bar_ = nullptr;
    QWidget* body_ = nullptr;  // Created when the block is first unfolded.
    Field rows_;
    KeptRows* kept_ = nullptr;
    QLabel* quality_note_ = nullptr;
    MaterialSection* material_ = nullptr;  // Only a Mesh Renderer has one.
};

}  // namespace tenon::editor
