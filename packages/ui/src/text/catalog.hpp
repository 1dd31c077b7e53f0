// The project's translations, and the current language.
#pragma once

#include <tenon/po_file.hpp>
#include <tenon/system.hpp>
#include <tenon/ui/translator.hpp>

#include <unordered_map>

namespace tenon::ui {

/// The asset of a .po file.
struct Translation {
    static AssetResult<Translation> load(AssetSource& source);

    std::string language;
    PoFile file;
};

class Catalog final : public Translator {
public:
    /// `source_language` is the one in which the game is written.
    Catalog(const SystemPlugin& system, std::string source_language);

    /// Switches to the language that the player chose last time, if the project still has it.
    void restore_language();

    [[nodiscard]] std::string_view translate(std::string_view text) override;
    [[nodiscard]] std::string_view translate_plural(std::string_view text, std::string_view plural,
                                                    int count) override;
    [[nodiscard]] std::string format(std::string_view text, const TextArguments& arguments) override;
    [[nodiscard]] bool is_right_to_left() override;
    [[nodiscard]] std::uint64_t revision() override;
    [[nodiscard]] std::vector<std::string> languages() override;
    [[nodiscard]] std::string language() override { return language_; }
    [[nodiscard]] std::string language_name(const std::string& code) override;
    bool set_language(const std::string& code) override;

private:
    using Files = std::map<std::string, std::shared_ptr<const Translation>>;  // By path.

    struct Found {
        const PoEntry* entry = nullptr;
        const PluralRule* plurals = nullptr;
    };

    void follow_files();
    void index();

    const SystemPlugin* system_;
    const WorldContent* content_;
    std::string source_language_;
    std::string language_;
    std::optional<std::uint64_t> content_revision_;
    std::uint64_t revision_ = 0;
    Files files_;
    std::unordered_map<std::string_view, Found> entries_;
};

}  // namespace tenon::ui
