// The physics part of the project's settings.
#pragma once

#include "editor/widgets/form_dialog.hpp"

#include <tenon/physics_settings.hpp>

class QLineEdit;

namespace tenon::editor {

class PhysicsForm {
public:
    /// Adds its rows to the dialog.
    PhysicsForm(FormDialog& dialog, PhysicsSettings settings);
    PhysicsForm(const PhysicsForm&) = delete;
    PhysicsForm& operator=(const PhysicsForm&) = delete;

    /// What is no number becomes one that the check refuses.
    [[nodiscard]] PhysicsSettings typed() const;

private:
    QLineEdit* add_box(const QString& name, const QString& text,
                       std::function<void(PhysicsSettings&, const QString&)> read);
    void add_gravity();
    void add_row(const QString& label, QWidget* control, const QString& tip);

    FormDialog* dialog_;
    PhysicsSettings settings_;
    std::vector<std::function<void(PhysicsSettings&)>> readers_;
};

}  // namespace tenon::editor
