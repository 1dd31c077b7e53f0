#include "editor/settings/game_form.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"
#include "editor/settings/asset_choice.hpp"
#include "editor/settings/input_dialog.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/export_settings.hpp"
#include "runtime/settings/display_settings.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tenon::editor {
namespace {

struct DisplayRow {
    const char* key = "";
    const char* label = "";
    bool usual = false;  ///< The default value, for a boolean setting.
};

void edit_display(Value& display, QWidget& parent) {
    FormDialog dialog{parent, "Window", "OK"};
    std::vector<std::function<void()>> readers;
    for (const auto& [key, label, usual] :
         {DisplayRow{"fullscreen", "Full Screen", false}, {"vsync", "VSync", true}}) {
        auto* box = new QCheckBox;
        box->setObjectName(key);
        box->setChecked(display[key].as_bool().value_or(usual));
        dialog.form().addRow(label, box);
        readers.emplace_back([&display, box, key, usual] {
            display = with_member(display, key, box->isChecked() == usual ? Value{} : Value::boolean(!usual));
        });
    }
    for (const auto& [key, label, usual] : {DisplayRow{"width", "Width"}, {"height", "Height"}}) {
        auto* box = new QSpinBox;
        box->setObjectName(key);
        box->setRange(0, max_picture_side);
        box->setSpecialValueText("Automatic");
        box->setValue(static_cast<int>(display[key].as_int64().value_or(0)));
        dialog.form().addRow(label, box);
        readers.emplace_back([&display, box, key] {
            display = with_member(display, key,
                                  box->value() == 0 ? Value{} : Value::number(std::int64_t{box->value()}));
        });
    }
    dialog.add_note("The game uses these settings outside the editor, until the player changes them.");
    if (dialog.run([] { return Result<>{}; })) {
        std::ranges::for_each(readers, [](const auto& read) { read(); });
    }
}

void edit_included(Value& exporting, QWidget& parent) {
    FormDialog dialog{parent, "Always Include", "OK"};
    auto* box = new QPlainTextEdit;
    box->setObjectName("include");
    for (const Value& path : exporting["include"].items()) {
        box->appendPlainText(to_qt(path.text()));
    }
    dialog.form().addRow(box);
    dialog.add_note("One file or folder per line. These are exported even if nothing refers to them.");
    if (dialog.run([] { return Result<>{}; })) {
        std::vector<Value> paths;
        for (const QString& line : box->toPlainText().split('\n')) {
            if (!line.trimmed().isEmpty()) {
                paths.push_back(Value::string(line.trimmed().toStdString()));
            }
        }
        exporting = with_member(exporting, "include", paths.empty() ? Value{} : Value::array(paths));
    }
}

}  // namespace

GameForm::GameForm(FormDialog& dialog, Value settings, AssetLibrary& assets)
    : dialog_(&dialog), assets_(&assets), first_(settings), settings_(std::move(settings)) {
    add_version_and_icon();
    add_button("Input", "Actions and Axes…", "input", &edit_input_settings);
    add_button("Window", "Size and Full Screen…", "display", &edit_display);
    add_button("Export", "Always Include…", "export", &edit_included);
}

void GameForm::add_button(const QString& label, const QString& text, const char* section,
                          void (*edit)(Value&, QWidget&)) {
    auto* button = new QPushButton{text};
    button->setObjectName(section);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [this, section, edit] {
        Value values = settings_[section];
        edit(values, *dialog_);
        settings_ = with_member(settings_, section, values.members().empty() ? Value{} : values);
    });
    dialog_->form().addRow(label, button);
}

void GameForm::add_version_and_icon() {
    version_ = new QLineEdit{to_qt(first_["export"]["version"].text())};
    version_->setObjectName("game_version");
    version_->setPlaceholderText(to_qt(ExportSettings{}.version));
    dialog_->form().addRow("Version", version_);

    icon_ = new QComboBox;
    icon_->setObjectName("game_icon");
    first_icon_ = fill_asset_choice(*icon_, assets_->index(), AssetCategory::texture,
                                    decode_asset(first_["export"]["icon"]).value_or(AssetRef{}));
    dialog_->form().addRow("Icon", icon_);
}

Result<> GameForm::check() const {
    const std::string version = version_->text().trimmed().toStdString();
    return version.empty() || !version_->isModified() ? Result<>{} : check_game_version(version);
}

Result<Value> GameForm::with_version_and_icon(Value exporting) const {
    if (const std::string version = version_->text().trimmed().toStdString(); version_->isModified()) {
        exporting = with_member(exporting, "version", version.empty() ? Value{} : Value::string(version));
    }
    if (icon_->currentIndex() == first_icon_) {
        return exporting;
    }
    return chosen_asset(*icon_, *assets_).transform([&](const AssetRef& icon) {
        return with_member(exporting, "icon", icon ? encode(icon) : Value{});
    });
}

Result<> GameForm::save(Project& project) const {
    const Result<Value> exporting = with_version_and_icon(settings_["export"]);
    if (!exporting) {
        return std::unexpected{exporting.error()};
    }
    const Value edited =
        with_member(settings_, "export", exporting->members().empty() ? Value{} : *exporting);
    Value settings = project.settings();
    for (const char* section : {"input", "display", "export"}) {
        settings =
            edited[section] != first_[section] ? with_member(settings, section, edited[section]) : settings;
    }
    return settings == project.settings() ? Result<>{} : project.save_settings(settings);
}

}  // namespace tenon::editor
