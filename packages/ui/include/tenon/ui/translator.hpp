// Translating text from code, with the project's .po files. It belongs to the package tenon.ui.
//
//     auto& ui = *world().service<tenon::ui::Translator>();
//     log_info(ui.tr("Welcome, {name}!", {{"name", name}}));
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/hud_screen.hpp>

#include <map>

namespace tenon::ui {

/// The values for the arguments of a text, such as "name" for "{name}".
using TextArguments = std::map<std::string, std::string>;

/// The event that the world emits when the game has switched to another language.
struct LanguageChanged {
    std::string language;
    TENON_BUILT_IN_ATTRIBUTES(language)
};

class Translator : public HudTranslator {
public:
    /// Returns the form for that count in the current language. Its arguments are not filled in.
    [[nodiscard]] virtual std::string_view translate_plural(std::string_view text, std::string_view plural,
                                                            int count) = 0;

    /// Returns a language's own name for itself, such as "Deutsch" for "de".
    [[nodiscard]] virtual std::string language_name(const std::string& code) = 0;

    /// Returns the text with its arguments filled in, without translating it.
    [[nodiscard]] virtual std::string format(std::string_view text, const TextArguments& arguments) = 0;

    // `tenon strings` collects the string literals in calls of these two.
    [[nodiscard]] std::string tr(std::string_view text, const TextArguments& arguments = {}) {
        return format(translate(text), arguments);
    }
    [[nodiscard]] std::string tr_plural(std::string_view text, std::string_view plural, int count,
                                        TextArguments arguments = {}) {
        arguments.try_emplace("count", std::to_string(count));
        return format(translate_plural(text, plural, count), arguments);
    }

protected:
    ~Translator() = default;
};

}  // namespace tenon::ui
