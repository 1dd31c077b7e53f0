#include "authoring/translation/po_files.hpp"
#include "base/file.hpp"
#include "cli/commands.hpp"
#include "project/code/loading.hpp"
#include "world/types/registry.hpp"

#include <tenon/text.hpp>

#include <iostream>

namespace tenon::cli {
namespace {

class Strings final : public Command {
public:
    Strings() : Command("strings", "Collect the game's text into its .po files, for translation") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, or anything in it (default: the project around this folder)");
        arguments.any_number("--add", languages_,
                             "Start translations/CODE.po for a language, such as de or pt_BR");
    }

    ExitCode run(Log& log) override {
        const Result<Project> project = Project::find(path_.empty() ? "." : path_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        const std::shared_ptr<const Registry> registry = load_project_code(*project, log);
        AssetLibrary assets{project->root()};
        assets.use_types(registry->asset_types());
        const SourceTexts texts = find_source_texts(*project, assets, registry->schema(), log);
        read_files(assets, log);
        if (log.errors() > 0) {
            log.info("no file was changed");
            return ExitCode::errors;
        }
        for (auto& [path, file] : files_) {
            update_po_file(file, texts);
            if (read_file(path) == file.text() || log.succeeded(write_file(path, file.text()))) {
                std::cout << display_path(path) << ": " << missing_translations(file, texts).size() << " of "
                          << counted(texts.size(), "text", "texts") << " left to translate\n";
            }
        }
        if (files_.empty()) {
            std::cout << "Found " << counted(texts.size(), "text", "texts")
                      << ". To start a translation, run `tenon strings --add de`.\n";
        }
        return ExitCode::fine;
    }

private:
    void read_files(const AssetLibrary& assets, Log& log) {
        for (const std::filesystem::path& path : po_files_in(assets, assets.root())) {
            if (const Result<PoFile> file = read_po_file(path); log.succeeded(file)) {
                files_.emplace(path, *file);
            }
        }
        for (const std::string& language : languages_) {
            const auto is_for_it = [&](const auto& each) { return each.first.stem() == language; };
            if (const Result<PoFile> file = new_po_file(language);
                log.succeeded(file) && std::ranges::none_of(files_, is_for_it)) {
                files_.emplace(assets.root() / "translations" / (language + ".po"), *file);
            }
        }
    }

    std::string path_;
    std::vector<std::string> languages_;
    std::map<std::filesystem::path, PoFile> files_;
};

}  // namespace

std::unique_ptr<Command> strings_command() {
    return std::make_unique<Strings>();
}

}  // namespace tenon::cli
