#include "authoring/translation/source_texts.hpp"

#include "assets/loading/resolved_data.hpp"
#include "authoring/files/asset_files.hpp"
#include "authoring/paths/text_paths.hpp"
#include "document/resolve/resolved_scene.hpp"
#include "document/schema/schema.hpp"
#include "project/scripts.hpp"

#include <tenon/po_file.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Returns false for a text such as "{value}" or "100%", which is the same in all languages.
bool has_words(std::string_view text) {
    for (; !text.empty(); text.remove_prefix(std::max(argument_length(text), 1UZ))) {
        if (const auto byte = static_cast<unsigned char>(text.front());
            byte >= 0x80 || std::isalpha(byte) != 0) {
            return true;
        }
    }
    return false;
}

class TextCollector {
public:
    void add(std::string_view text, std::string_view plural = {}) {
        if (has_words(text)) {
            SourceText& known = texts[std::string{text}];
            known.plural = plural.empty() ? known.plural : plural;
            known.files.insert(file);
        }
    }

    void add_values(const Value& value, const ValueSchema& type) {
        if (type.kind != ValueKind::structure) {
            for (const Value& item : type.element != nullptr ? items_of(value, type) : std::vector<Value>{}) {
                add_values(item, *type.element);
            }
            for (const ValueSchema* alternative : type.alternatives) {
                add_values(value[alternative->name], *alternative);
            }
            return;
        }
        for (const AttributeSchema& attribute :
             value.is_object() ? type.attributes : std::span<const AttributeSchema>{}) {
            const Value& own = value[attribute.name] ? value[attribute.name] : type.initial[attribute.name];
            shows_actions = shows_actions || (attribute.hints.defaults_to_actions && own.items().empty());
            if (!attribute.hints.translated) {
                add_values(value[attribute.name], *attribute.type);
                continue;
            }
            for (const Value& text : own.is_array() ? own.items() : std::span{&own, 1}) {
                add(text.text(), value[attribute.hints.plural].text());
            }
        }
    }

    void add_scene(const ResolvedScene& scene, const Schema& schema) {
        scene.walk(std::nullopt, [&](const ResolvedEntity& entity, int /*depth*/) {
            for (const char* group : {"kind", "components"}) {
                for (const Member& each : entity.fields[group].members()) {
                    if (const TypeSchema* type = schema.find(each.name())) {
                        add_values(each.value, *type->value);
                    }
                }
            }
        });
    }

    void add_code(std::span<const SourceLiteral> literals) {
        for (const auto& [index, literal] : std::views::enumerate(literals)) {
            const SourceLiteral* next = index + 1 < std::ssize(literals) ? &literal + 1 : nullptr;
            if (literal.callee == "tr" && !literal.is_joined) {
                add(literal.text);
            } else if (literal.callee == "tr_plural" && next != nullptr && next->follows_literal) {
                add(literal.text, next->text);
            }
        }
    }

    void add_actions(const Value& input) {
        for (const char* group : {"actions", "axes"}) {
            for (const Member& action : input[group].members()) {
                add(spelled_out(action.name()));
            }
        }
    }

    std::string file;
    bool shows_actions = false;
    SourceTexts texts;

private:
    static std::vector<Value> items_of(const Value& value, const ValueSchema& type) {
        if (type.kind == ValueKind::optional) {
            return {value};
        }
        std::vector<Value> items{std::from_range, value.items()};
        items.append_range(std::views::transform(value.members(), &Member::value));
        return items;
    }
};

}  // namespace

SourceTexts find_source_texts(const Project& project, AssetLibrary& assets, const Schema& schema, Log& log) {
    TextCollector collector;
    const AssetIndex& index = assets.index();
    const auto begin = [&](const std::filesystem::path& file) {
        collector.file = index.relative(file).value_or(file.filename());
    };
    for (const std::filesystem::path& file : documents_in(assets, project.root())) {
        begin(file);
        if (const Result<ResolvedScene> scene = ResolvedScene::read(file, assets, &schema);
            log.succeeded(scene)) {
            collector.add_scene(*scene, schema);
        }
    }
    for (const std::filesystem::path& file : data_assets_in(assets, project.root())) {
        begin(file);
        if (const AssetType* type = assets.types().find(index.category_at(collector.file));
            type != nullptr && type->values != nullptr) {
            collector.add_values(resolve_data(index, {.path = collector.file}, type->category).values,
                                 *type->values);
        }
    }
    for (const std::filesystem::path& file : code_files(project, index)) {
        if (has_test_name(file)) {
            continue;
        }
        begin(file);
        if (const Result<std::string> code = read_file(file); log.succeeded(code)) {
            collector.add_code(category_of(file) == AssetCategory::script ? lua_literals(*code)
                                                                          : cpp_literals(*code));
        }
    }
    if (collector.shows_actions) {
        collector.file = "tenon.json";
        collector.add_actions(project.settings()["input"]);
    }
    return std::move(collector.texts);
}

}  // namespace tenon
