// The system tenon.ui: its settings, its functions for scripts, and what it does in each frame.
#include "binding/changes.hpp"
#include "binding/sources.hpp"
#include "containers/dialog_stack.hpp"
#include "menus/menus.hpp"
#include "text/catalog.hpp"
#include "theme/style.hpp"

#include <tenon/function.hpp>
#include <tenon/ui/containers.hpp>
#include <tenon/ui/controls.hpp>

namespace tenon::ui {
namespace {

class UiSystem final : public SystemPlugin {
public:
    static void describe(Description<UiSystem>& type) {
        using Self = UiSystem;
        type.system_name("tenon.ui").display_name("UI").draws_in_previews().after("tenon.hud");
        type.check_settings([](const Self& ui) {
            return ui.source_language_.empty() ? "a language code, such as \"en\"" : "";
        });
        type.attribute(&Self::theme_)
            .tooltip("The theme of all widgets. A Hud Group can give its own to some.");
        type.attribute(&Self::source_language_).tooltip("The language in which the game is written.");
        type.function("tr", &Self::tr)
            .parameters({"text", "arguments"})
            .tooltip("Returns the text in the current language, with its arguments filled in.");
        type.function("tr_plural", &Self::tr_plural)
            .parameters({"text", "plural", "count", "arguments"})
            .tooltip("Works like tr, and returns the form for that count.");
        type.function("language", &Self::language).tooltip("Returns the code of the current language.");
        type.function("languages", &Self::languages).tooltip("Returns the codes of the project's languages.");
        type.function("language_name", &Self::language_name)
            .parameters({"code"})
            .tooltip("Returns a language's own name for itself.");
        type.function("set_language", &Self::set_language)
            .parameters({"code"})
            .tooltip("Switches the language, and keeps the choice in the save data.");
    }

    void on_attach() override {
        provide<Translator>(catalog_.emplace(*this, source_language_));
        provide<HudTranslator>(*catalog_);
        provide<ProjectTheme>(project_theme_ = {.theme = theme_});
        if (world().playing()) {
            catalog_->restore_language();
        }
    }

    void on_editor_changed(std::string_view setting) override {
        project_theme_.theme = theme_;
        if (setting == "source_language") {
            catalog_.emplace(*this, source_language_);
        }
    }

    void on_start() override {
        listen<HudDialog::StartedOpen>([this](const auto& /*event*/) { dialogs_.update(world()); });
        listen<HudSubmitted>(use_save_slot);
        listen<SaveWritten>([this](const SaveWritten& event) { note_saved_games(world(), event.error); });
        listen<SaveLoaded>([this](const SaveLoaded& event) {
            note_saved_games(world(), event.error);
            if (!event.error) {
                DialogStack::close_cancellable(world());
            }
        });
        if (!reloading()) {
            restore_volumes(world());
        }
    }

    void on_begin_frame(float /*seconds*/) override {
        dialogs_.follow_input(world());
        // A field that was hidden or destroyed while it was edited has not turned text input off.
        const bool is_typing = world().service<HudScreen>()->captured().has<HudTextField>();
        if (std::exchange(was_typing_, is_typing) != is_typing) {
            input().set_text_input(is_typing);
        }
    }

    void on_end_frame(float /*seconds*/) override {
        dialogs_.update(world());
        fill_controls_menus(world());
        show_bound_values(world());
        fill_save_slots(world());
    }

private:
    std::string tr(const std::string& text, const std::optional<TextArguments>& arguments) {
        return catalog_->tr(text, arguments.value_or(TextArguments{}));
    }
    std::string tr_plural(const std::string& text, const std::string& plural, int count,
                          const std::optional<TextArguments>& arguments) {
        return catalog_->tr_plural(text, plural, count, arguments.value_or(TextArguments{}));
    }
    std::string language() { return catalog_->language(); }
    std::vector<std::string> languages() { return catalog_->languages(); }
    std::string language_name(const std::string& code) { return catalog_->language_name(code); }
    bool set_language(const std::string& code) { return catalog_->set_language(code); }

    DataRef<HudTheme> theme_;
    std::string source_language_ = "en";
    TENON_ATTRIBUTES(theme_, source_language_)

    DialogStack dialogs_;
    TENON_STATE(dialogs_)

    std::optional<Catalog> catalog_;
    ProjectTheme project_theme_;
    bool was_typing_ = false;
};

TENON_SYSTEM(UiSystem);

}  // namespace
}  // namespace tenon::ui
