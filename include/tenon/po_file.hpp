// Reading and writing gettext's .po files. The package tenon.ui translates with them, so games do not need
// this header.
#pragma once

#include <tenon/asset_type.hpp>

namespace tenon {

struct PoEntry {
    std::string text;  ///< The msgid. It is empty for the header.
    std::string plural{};
    std::optional<std::string> context{};
    std::vector<std::string> translations{};  ///< One for each plural form.
    std::vector<std::string> comments{};      ///< Whole lines, with their '#'.
    bool is_obsolete = false;
    int line = 0;

    /// Returns true if a translator has marked it as a guess.
    [[nodiscard]] bool is_fuzzy() const;

    /// Returns true if a game should use it.
    [[nodiscard]] bool is_translated() const;
};

/// Chooses among a language's plural forms.
class PluralRule {
public:
    /// The rule of English.
    PluralRule();

    /// Parses the value of a header such as "nplurals=2; plural=(n != 1);".
    [[nodiscard]] static std::expected<PluralRule, std::string> parse(std::string_view header);

    [[nodiscard]] std::size_t count() const { return count_; }

    /// Returns an index below count().
    [[nodiscard]] std::size_t form_for(std::uint64_t number) const;

private:
    using Expression = std::function<std::uint64_t(std::uint64_t)>;
    class Parser;

    std::size_t count_ = 2;
    Expression expression_;
};

struct PoFile {
    /// The file must be UTF-8, and its plural rule valid.
    [[nodiscard]] static AssetResult<PoFile> parse(std::string_view text);

    [[nodiscard]] std::string text() const;

    /// Returns a field of the header, such as "Language", or an empty string.
    [[nodiscard]] std::string header(std::string_view field) const;

    std::vector<PoEntry> entries;
    std::vector<std::string> last_comments{};  ///< Those after the last entry.
    PluralRule plurals{};
};

/// Returns the length of the argument, such as "{name}", with which the text begins, or else 0.
[[nodiscard]] std::size_t argument_length(std::string_view text);

}  // namespace tenon
