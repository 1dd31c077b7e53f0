// The header above the blocks of an instance's root or part. It names the prefab, and has buttons for the
// prefab and the instance's overrides.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace tenon::editor {

class Caption;

class PrefabHeader final : public QWidget {
public:
    explicit PrefabHeader(Form& form);

    /// Updates the header, or hides it unless each selected entity is in an instance.
    void refresh();

private:
    using Command = std::function<void(const InstanceSummary&)>;

    /// Returns a callback that commits partly typed text, and then runs `command` if the instance still
    /// exists.
    [[nodiscard]] std::function<void()> for_instance(Command command) const;
    [[nodiscard]] QPushButton* make_button(const char* name, const QString& text, Command command);

    void show_prefab(const InstanceSummary& instance);
    void open_switch(const InstanceSummary& instance);
    void fill_menu(QMenu& menu) const;

    Form* form_;
    Caption* title_;
    Caption* status_;
    QLabel* problem_;
    QToolButton* more_ = nullptr;
    QPushButton* open_ = nullptr;
    QPushButton* select_ = nullptr;
    QPushButton* switch_ = nullptr;
    QPushButton* overrides_ = nullptr;
};

}  // namespace tenon::editor
