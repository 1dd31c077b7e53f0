#include "editor/settings/layers_dialog.hpp"

#include "authoring/settings/physics_settings.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace tenon::editor {
namespace {

/// Each layer has a row with its name, and a check box for each layer up to itself. An unnamed layer that
/// collides with everything shows no check boxes, because all 528 would hide the few that matter.
class LayerGrid {
public:
    LayerGrid(PhysicsSettings settings, QWidget& area)
        : settings_(std::move(settings)), grid_(new QGridLayout{&area}) {
        settings_.layer_names.resize(layer_count);
        grid_->setSpacing(4);
        grid_->setColumnStretch(first_box_column + layer_count, 1);
        for (int layer = 0; layer < layer_count; ++layer) {
            grid_->addWidget(number_label(layer), layer + 1, 0, Qt::AlignRight);
            grid_->addWidget(number_label(layer), 0, first_box_column + layer, Qt::AlignLeft);
            add_name(layer);
        }
        show_boxes();
    }

    [[nodiscard]] const PhysicsSettings& settings() const { return settings_; }

private:
    static constexpr int first_box_column = 2;

    static QLabel* number_label(int layer) {
        QLabel* label = plain_label(QString::number(layer));
        set_role(*label, "dim");
        return label;
    }

    [[nodiscard]] std::string& name_of(int layer) {
        return settings_.layer_names[static_cast<std::size_t>(layer)];
    }

    void add_name(int layer) {
        auto* name = new QLineEdit{to_qt(name_of(layer))};
        name->setObjectName(to_qt(concat("layer.", layer)));
        name->setPlaceholderText("Unnamed");
        name->setFixedWidth(160);
        QObject::connect(name, &QLineEdit::textChanged, name, [this, layer](const QString& text) {
            name_of(layer) = text.trimmed().toStdString();
            show_boxes();
        });
        grid_->addWidget(name, layer + 1, 1);
    }

    QCheckBox* make_box(int row, int column) {
        auto* box = new QCheckBox;
        box->setObjectName(to_qt(concat("collide.", column, '.', row)));
        box->setToolTip(to_qt(concat("Whether layers ", column, " and ", row, " collide")));
        box->setChecked(settings_.layer_matrix.collide(row, column));
        QObject::connect(box, &QCheckBox::toggled, box, [this, row, column](bool collide) {
            settings_.layer_matrix.set(row, column, collide);
        });
        grid_->addWidget(box, row + 1, first_box_column + column);
        return box;
    }

    void show_boxes() {
        const auto is_used = [this](int layer) {
            return !name_of(layer).empty() || settings_.layer_matrix.row(layer) != all_layers;
        };
        for (int column = 0; column < layer_count; ++column) {
            grid_->itemAtPosition(0, first_box_column + column)->widget()->setVisible(is_used(column));
            for (int row = column; row < layer_count; ++row) {
                const bool is_shown = is_used(row) && is_used(column);
                if (const QLayoutItem* item = grid_->itemAtPosition(row + 1, first_box_column + column)) {
                    item->widget()->setVisible(is_shown);
                } else if (is_shown) {
                    make_box(row, column)->show();
                }
            }
        }
    }

    PhysicsSettings settings_;
    QGridLayout* grid_;
};

}  // namespace

void edit_physics_layers(PhysicsSettings& settings, QWidget& parent) {
    FormDialog dialog{parent, "Physics Layers", "OK"};
    QLabel* hint =
        plain_label("Name a layer to show its check boxes. Two layers collide if their box is ticked.");
    set_role(*hint, "dim");
    dialog.form().addRow(hint);

    auto* area = new QWidget;
    LayerGrid grid{settings, *area};
    auto* scroller = new QScrollArea;
    scroller->setWidget(area);
    scroller->setWidgetResizable(true);
    scroller->setMinimumHeight(380);
    dialog.form().addRow(scroller);
    area->findChild<QLineEdit*>()->setFocus();
    dialog.run([&] {
        return check_physics_settings(grid.settings()).transform([&] { settings = grid.settings(); });
    });
}

}  // namespace tenon::editor
