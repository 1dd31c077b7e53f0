#include "text/catalog.hpp"

#include "text/arguments.hpp"

#include <tenon/content.hpp>
#include <tenon/store.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace tenon::ui {
namespace {

constexpr std::string_view language_key = "tenon.language";

/// Returns "pt" for "pt_BR".
std::string_view without_region(std::string_view code) {
    return code.substr(0, code.find_first_of("_-@"));
}

std::optional<std::string_view> usual_name(std::string_view code) {
    // clang-format off
    static const std::map<std::string_view, std::string_view> names{
        {"ar", "العربية"}, {"bg", "Български"}, {"cs", "Čeština"}, {"da", "Dansk"}, {"de", "Deutsch"},
        {"el", "Ελληνικά"}, {"en", "English"}, {"es", "Español"}, {"fa", "فارسی"}, {"fi", "Suomi"},
        {"fr", "Français"}, {"he", "עברית"}, {"hu", "Magyar"}, {"id", "Bahasa Indonesia"}, {"it", "Italiano"},
        {"ja", "日本語"}, {"ko", "한국어"}, {"nb", "Norsk"}, {"nl", "Nederlands"}, {"pl", "Polski"},
        {"pt", "Português"}, {"ro", "Română"}, {"ru", "Русский"}, {"sv", "Svenska"}, {"th", "ไทย"},
        {"tr", "Türkçe"}, {"uk", "Українська"}, {"vi", "Tiếng Việt"}, {"zh", "中文"}};
    // clang-format on
    const auto found = names.find(code);
    return found != names.end() ? std::optional{found->second} : std::nullopt;
}

}  // namespace

AssetResult<Translation> Translation::load(AssetSource& source) {
    return source.bytes().and_then(PoFile::parse).transform([&](PoFile file) {
        const std::string named = file.header("Language");
        return Translation{named.empty() ? std::filesystem::path{source.file()}.stem().string() : named,
                           std::move(file)};
    });
}

TENON_ASSET_TYPE(Translation, {.extensions = {".po"},
                               .icon = "language",
                               .self_contained = true,
                               .always_exported = true});

Catalog::Catalog(const SystemPlugin& system, std::string source_language)
    : system_(&system), content_(&system.world().content()), source_language_(std::move(source_language)),
      language_(source_language_) {}

void Catalog::restore_language() {
    const std::string stored = system_->world().store().get(language_key, language_);
    if (stored != language_ && std::ranges::contains(languages(), stored)) {
        language_ = stored;
        index();
    }
}

void Catalog::follow_files() {
    if (const std::uint64_t now = content_->revision(); std::exchange(content_revision_, now) != now) {
        Files files;
        for (const AssetRef& each : assets_of_type<Translation>(system_->world())) {
            // A file that is saved with a mistake keeps its last good version.
            if (auto loaded = load_asset<Translation>(system_->world(), each)) {
                files.emplace(each.path, std::move(loaded));
            } else if (const auto last = files_.find(each.path); last != files_.end()) {
                files.insert(*last);
            }
        }
        if (files != files_) {
            files_.swap(files);
            index();
        }
    }
}

void Catalog::index() {
    ++revision_;
    entries_.clear();
    for (const std::string_view code : {std::string_view{language_}, without_region(language_)}) {
        for (const std::shared_ptr<const Translation>& each : std::views::values(files_)) {
            for (const PoEntry& entry :
                 each->language == code ? std::span{each->file.entries} : std::span<const PoEntry>{}) {
                if (!entry.text.empty() && !entry.context && entry.is_translated()) {
                    entries_.try_emplace(entry.text, Found{&entry, &each->file.plurals});
                }
            }
        }
    }
}

std::string_view Catalog::translate(std::string_view text) {
    follow_files();
    const auto found = entries_.empty() ? entries_.end() : entries_.find(text);
    return found != entries_.end() ? found->second.entry->translations.front() : text;
}

std::string_view Catalog::translate_plural(std::string_view text, std::string_view plural, int count) {
    follow_files();
    const auto number = static_cast<std::uint64_t>(std::abs(std::int64_t{count}));
    if (const auto found = entries_.find(text);
        found != entries_.end() && !found->second.entry->plural.empty()) {
        const std::vector<std::string>& forms = found->second.entry->translations;
        return forms[std::min(found->second.plurals->form_for(number), forms.size() - 1)];
    }
    return number == 1 ? text : plural;
}

std::string Catalog::format(std::string_view text, const TextArguments& arguments) {
    return with_arguments(text, arguments, false);
}

bool Catalog::is_right_to_left() {
    constexpr std::array<std::string_view, 8> codes{"ar", "ckb", "dv", "fa", "he", "ps", "ur", "yi"};
    return std::ranges::contains(codes, without_region(language_));
}

std::uint64_t Catalog::revision() {
    follow_files();
    return revision_;
}

std::vector<std::string> Catalog::languages() {
    follow_files();
    std::vector<std::string> codes{source_language_};
    for (const std::shared_ptr<const Translation>& each : std::views::values(files_)) {
        if (!std::ranges::contains(codes, each->language)) {
            codes.push_back(each->language);
        }
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

std::string Catalog::language_name(const std::string& code) {
    follow_files();
    for (const std::shared_ptr<const Translation>& each : std::views::values(files_)) {
        if (std::string name = each->language == code ? each->file.header("X-Language-Name") : "";
            !name.empty()) {
            return name;
        }
    }
    const std::string_view base = without_region(code);
    const std::optional<std::string_view> name = usual_name(base);
    return !name          ? code
           : base == code ? std::string{*name}
                          : concat(*name, " (", code.substr(base.size() + 1), ")");
}

bool Catalog::set_language(const std::string& code) {
    if (const std::vector<std::string> known = languages(); !std::ranges::contains(known, code)) {
        system_->log_error(
            concat("there is no language ", quote(code), "; the project has ", join_text(known, ", ")));
        return false;
    }
    if (std::exchange(language_, code) != code) {
        index();
        if (World& world = system_->world(); world.playing()) {
            world.store().set(language_key, code);
            world.emit(LanguageChanged{code});
        }
    }
    return true;
}

}  // namespace tenon::ui
