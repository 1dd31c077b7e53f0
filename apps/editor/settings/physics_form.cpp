#include "editor/settings/physics_form.hpp"

#include "document/json/json.hpp"
#include "editor/settings/layers_dialog.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tenon::editor {
namespace {

QString measure_text(float number) {
    return to_qt(to_json_line(Value::number(number)));
}

float typed_measure(QString text) {
    bool is_number = false;
    const float number = text.replace(',', '.').toFloat(&is_number);
    return is_number ? number : std::numeric_limits<float>::quiet_NaN();
}

std::uint32_t typed_count(const QString& text) {
    bool is_number = false;
    const std::uint32_t count = text.toUInt(&is_number);
    return is_number ? count : std::numeric_limits<std::uint32_t>::max();
}

}  // namespace

PhysicsForm::PhysicsForm(FormDialog& dialog, PhysicsSettings settings)
    : dialog_(&dialog), settings_(std::move(settings)) {
    const auto count = [this](const char* name, std::uint32_t PhysicsSettings::* member) {
        return add_box(
            name, QString::number(settings_.*member),
            [member](PhysicsSettings& typed, const QString& text) { typed.*member = typed_count(text); });
    };
    const auto measure = [this](const char* name, float PhysicsSettings::* member) {
        return add_box(
            name, measure_text(settings_.*member),
            [member](PhysicsSettings& typed, const QString& text) { typed.*member = typed_measure(text); });
    };
    dialog.add_heading("Physics");
    add_gravity();

    auto* layers = new QPushButton{"Names and Matrix…"};
    layers->setObjectName("layers");
    layers->setAutoDefault(false);
    QObject::connect(layers, &QPushButton::clicked, layers,
                     [this] { edit_physics_layers(settings_, *dialog_); });
    add_row("Layers", layers, "Which layers collide with which");

    add_row("Steps per Second", count("steps_per_second", &PhysicsSettings::steps_per_second),
            "How often physics and the fixed updates run");
    add_row("Max Bodies", count("max_bodies", &PhysicsSettings::max_bodies),
            "Bodies over this limit are rejected");
    add_row("Max Contacts", count("max_contacts", &PhysicsSettings::max_contacts),
            "The limit on pairs of touching shapes in one step. Pairs over it pass through each other");
    add_row("Max Events", count("max_events", &PhysicsSettings::max_events),
            "Events over this limit in one step are dropped");

    QLineEdit* threads =
        add_box("worker_threads", settings_.worker_threads ? QString::number(*settings_.worker_threads) : "",
                [](PhysicsSettings& typed, const QString& text) {
                    typed.worker_threads =
                        text.trimmed().isEmpty() ? std::nullopt : std::optional{typed_count(text)};
                });
    threads->setPlaceholderText("Automatic");
    add_row("Worker Threads", threads, "Use 0 for no worker threads. The number does not affect the results");

    add_row("Min Contact Speed (m/s)", measure("min_contact_speed", &PhysicsSettings::min_contact_speed),
            "Bodies that collide below this speed touch, but no contact event begins");
    add_row("Min Bounce Speed (m/s)", measure("min_bounce_speed", &PhysicsSettings::min_bounce_speed),
            "Bodies that collide below this speed do not bounce");
    add_row("Max Speed (m/s)", measure("max_speed", &PhysicsSettings::max_speed), "No body moves faster");
    add_row("Max Angular Speed (°/s)", measure("max_angular_speed", &PhysicsSettings::max_angular_speed),
            "No body spins faster");
    add_row("Max Kinematic Step (m)", measure("max_kinematic_step", &PhysicsSettings::max_kinematic_step),
            "A kinematic body that is moved farther in one step teleports, and hits nothing");
    add_row("Max Kinematic Speed (m/s)",
            measure("max_kinematic_speed", &PhysicsSettings::max_kinematic_speed),
            "A kinematic body that is moved faster hits at this speed");
    add_row("Max Soft Body Step (m)", measure("max_soft_body_step", &PhysicsSettings::max_soft_body_step),
            "A rope or a cloth that is moved farther in one step is reset at its new position");

    auto* persisted = new QCheckBox{"Report contacts in every step"};
    persisted->setObjectName("persisted_contacts");
    persisted->setChecked(settings_.persisted_contacts);
    readers_.emplace_back(
        [persisted](PhysicsSettings& typed) { typed.persisted_contacts = persisted->isChecked(); });
    add_row("Persisted Contacts", persisted,
            "Calls on_contact_persisted, which costs time for each touching pair");
    dialog.add_note("These take effect at the next Play.");
}

QLineEdit* PhysicsForm::add_box(const QString& name, const QString& text,
                                std::function<void(PhysicsSettings&, const QString&)> read) {
    auto* box = new QLineEdit{text};
    box->setObjectName(name);
    readers_.emplace_back(
        [box, apply = std::move(read)](PhysicsSettings& typed) { apply(typed, box->text()); });
    return box;
}

void PhysicsForm::add_row(const QString& label, QWidget* control, const QString& tip) {
    control->setToolTip(tip);
    dialog_->form().addRow(label, control);
}

void PhysicsForm::add_gravity() {
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (int axis = 0; const char* name : {"x", "y", "z"}) {
        QLabel* label = plain_label(QString{name}.toUpper());
        set_role(*label, name);
        row->addWidget(label);
        row->addWidget(add_box(to_qt(concat("gravity.", name)), measure_text(settings_.gravity[axis]),
                               [axis](PhysicsSettings& typed, const QString& text) {
                                   typed.gravity[axis] = typed_measure(text);
                               }));
        ++axis;
    }
    dialog_->form().addRow("Gravity (m/s²)", row);
}

PhysicsSettings PhysicsForm::typed() const {
    PhysicsSettings typed = settings_;
    for (const auto& read : readers_) {
        read(typed);
    }
    return typed;
}

}  // namespace tenon::editor
