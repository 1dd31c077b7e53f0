#include "authoring/checks/data_rules.hpp"

#include "assets/loading/resolved_data.hpp"
#include "assets/types/data_file.hpp"
#include "document/json/json.hpp"

#include <tenon/asset_check.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

class RuleFindings final : public AssetCheck {
public:
    explicit RuleFindings(ArtCheck& art) : art_(&art) {}

    void report(Severity severity, const Path& path, std::string_view message) override {
        found.emplace_back(
            path, Diagnostic{.severity = severity,
                             .message = concat(join_text(path, "."), path.empty() ? "" : ": ", message)});
    }

    [[nodiscard]] std::shared_ptr<const Model> model(const AssetRef& file) override {
        const std::shared_ptr<const Model> loaded = art_->model(file);
        return loaded && !loaded->is_placeholder ? loaded : nullptr;
    }

    std::vector<std::pair<Path, Diagnostic>> found;

private:
    ArtCheck* art_;
};

}  // namespace

void check_data_rules(const std::filesystem::path& file, const AssetIndex& index, ArtCheck& art, Log& log) {
    const std::string path = index.relative(file).value_or("");
    const AssetType* type = index.types().find(index.category_at(path));
    if (type == nullptr || !type->check) {
        return;
    }
    const ResolvedData data = resolve_data(index, {.path = path}, type->category);
    const Result<AssetType::Object> object = type->instantiate(data.values);
    if (data.problem || !data.values || !log.succeeded(object)) {
        return;
    }
    RuleFindings findings{art};
    log.succeeded(type->check(object->get(), findings));
    for (auto& [keys, problem] : findings.found) {
        keys.insert(keys.begin(), std::string{data_values_key(type->category)});
        problem.file = file;
        problem.line = line_of(file, keys);
        log.report(problem);
    }
}

}  // namespace tenon
