#include "editor/settings/input_dialog.hpp"

#include "document/json/json.hpp"
#include "editor/widgets/form_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "world/input/input_map.hpp"

#include <tenon/text.hpp>

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>

namespace tenon::editor {
namespace {

constexpr std::array input_groups{"actions", "axes"};

/// Makes a menu of all controls, grouped by device.
QMenu* make_control_menu(QLineEdit& box) {
    auto* menu = new QMenu{&box};
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &box] {
        using enum Control::Device;
        menu->clear();
        for (const auto& [device, title] : {std::pair{key, "Key"},
                                            {mouse_button, "Mouse Button"},
                                            {mouse_axis, "Mouse Movement"},
                                            {gamepad_button, "Gamepad Button"},
                                            {gamepad_axis, "Stick or Trigger"}}) {
            QMenu* controls = menu->addMenu(title);
            for (int code = 0; code < 256; ++code) {
                if (const QString name = to_qt(to_string(Control{.device = device, .code = code}));
                    !name.isEmpty()) {
                    controls->addAction(name, &box, [&box, name] {
                        box.setText(box.text().trimmed().isEmpty() ? name : box.text() + ", " + name);
                    });
                }
            }
        }
    });
    return menu;
}

class BindingRows {
public:
    BindingRows(const Value& input, QWidget& area) : grid_(new QGridLayout{&area}) {
        grid_->setAlignment(Qt::AlignTop);
        grid_->setColumnStretch(2, 1);
        for (int group = 0; const char* key : input_groups) {
            for (const Member& binding : input[key].members()) {
                QStringList controls;
                for (const Value& control :
                     binding.value.is_array() ? binding.value.items() : std::span{&binding.value, 1}) {
                    controls << to_qt(control.is_string() ? std::string{control.text()}
                                                          : to_json_line(control));
                }
                add(to_qt(binding.name()), group, controls.join(", "));
            }
            ++group;
        }
    }

    QLineEdit* add(const QString& name, int group, const QString& controls) {
        const Row& row = rows_.emplace_back(new QLineEdit{name}, new QComboBox, new QLineEdit{controls});
        const int line = static_cast<int>(rows_.size()) - 1;
        row.name->setObjectName(to_qt(concat("name.", line)));
        row.name->setPlaceholderText("Name");
        row.name->setFixedWidth(110);
        row.group->addItems({"Action", "Axis"});
        row.group->setCurrentIndex(group);
        row.controls->setObjectName(to_qt(concat("controls.", line)));
        row.controls->setCursorPosition(0);
        auto* choose = new QPushButton{"Bind"};
        choose->setAutoDefault(false);
        choose->setMenu(make_control_menu(*row.controls));
        for (int column = 0;
             QWidget* widget : std::initializer_list<QWidget*>{row.name, row.group, row.controls, choose}) {
            grid_->addWidget(widget, line, column++);
        }
        return row.name;
    }

    /// Returns `input` with its actions and axes replaced by the rows.
    [[nodiscard]] Result<Value> typed(const Value& input) const {
        std::array<Value, input_groups.size()> groups;
        for (const Row& row : rows_) {
            const std::string name = row.name->text().trimmed().toStdString();
            std::vector<Value> controls;
            for (const QString& word :
                 row.controls->text().split(QRegularExpression{"[ ,]+"}, Qt::SkipEmptyParts)) {
                if (const Result<Control> control = parse_control(word.toStdString());
                    !control && !name.empty()) {
                    return fail(concat(name, ": ", control.error().message));
                }
                controls.push_back(Value::string(word.toStdString()));
            }
            if (groups[0][name] || groups[1][name]) {
                return fail(concat("two rows are named ", quote(name)));
            }
            Value& group = groups.at(static_cast<std::size_t>(row.group->currentIndex()));
            group = name.empty() ? group : with_member(group, name, Value::array(controls));
        }
        return with_member(with_member(input, input_groups[0], groups[0]), input_groups[1], groups[1]);
    }

private:
    struct Row {
        QLineEdit* name;
        QComboBox* group;
        QLineEdit* controls;
    };

    QGridLayout* grid_;
    std::vector<Row> rows_;
};

}  // namespace

void edit_input_settings(Value& input, QWidget& parent) {
    FormDialog dialog{parent, "Input", "OK"};
    auto* area = new QWidget;
    BindingRows rows{input, *area};
    auto* scroller = new QScrollArea;
    scroller->setWidget(area);
    scroller->setWidgetResizable(true);
    scroller->setMinimumSize(700, 300);
    dialog.form().addRow(scroller);

    auto* add = new QPushButton{"Add"};
    add->setObjectName("add");
    add->setAutoDefault(false);
    QObject::connect(add, &QPushButton::clicked, add, [&] { rows.add({}, 0, {})->setFocus(); });
    dialog.form().addRow(add);
    dialog.add_note(
        "A minus sign before a control inverts it, as in -key.a, key.d. Clear a name to remove its row.");

    const float first_zone = input["dead_zone"].as_float().value_or(InputSettings{}.dead_zone);
    auto* dead_zone = new QLineEdit{QString::number(first_zone)};
    dead_zone->setObjectName("dead_zone");
    dialog.form().addRow("Stick Dead Zone", dead_zone);
    dialog.run([&]() -> Result<> {
        bool is_number = false;
        const float zone = dead_zone->text().replace(',', '.').toFloat(&is_number);
        if (!is_number || std::isnan(zone) || zone < 0 || zone > 0.9F) {
            return fail("the dead zone should be a number from 0 to 0.9");
        }
        return rows.typed(input).transform([&](const Value& typed) {
            input = zone == first_zone ? typed : with_member(typed, "dead_zone", Value::number(zone));
        });
    });
}

}  // namespace tenon::editor
