// The physics section of the Project Settings dialog.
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

    /// Returns the settings as typed. Text that is not a number is returned as an invalid value, so that
    /// validation rejects it.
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
