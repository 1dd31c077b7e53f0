#include "binding/sources.hpp"

#include <tenon/attribute_path.hpp>
#include <tenon/audio.hpp>
#include <tenon/display.hpp>
#include <tenon/function.hpp>
#include <tenon/scripting.hpp>
#include <tenon/store.hpp>
#include <tenon/text.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/translator.hpp>

#include <algorithm>
#include <cstring>

namespace tenon::ui {
namespace {

using Source = HudBinding::Source;
using Volumes = std::map<std::string, float>;
constexpr std::string_view volumes_key = "tenon.volumes";

std::string sound_group_of(const HudBinding& binding) {
    return binding.name.empty() ? "master" : binding.name;
}

Entity target_of(const HudBinding& binding) {
    return binding.target || binding.had_target ? binding.target.entity() : binding.entity();
}

std::span<const std::string> options_of(const HudBinding& binding) {
    const auto* dropdown = binding.entity().read<HudDropdown>();
    return dropdown != nullptr ? std::span{dropdown->options} : std::span<const std::string>{};
}

std::vector<glm::ivec2> resolutions(const Display& display) {
    std::vector<glm::ivec2> sizes{{0, 0},       {1280, 720},  {1280, 800}, {1600, 900},
                                  {1920, 1080}, {2560, 1440}, {3840, 2160}};
    if (const glm::ivec2 current{display.width, display.height}; !std::ranges::contains(sizes, current)) {
        sizes.push_back(current);
    }
    return sizes;
}

/// The names that a drop-down already has are kept, because they may be translated.
SourceValue read_place(const ValuePlace& place, std::span<const std::string> names) {
    switch (place.type->kind) {
    case ValueKind::boolean:
        return {*static_cast<const bool*>(place.address)};
    case ValueKind::string:
        return {*static_cast<const std::string*>(place.address)};
    case ValueKind::enumeration:
        break;
    default:
        return {place.count() == 1 ? std::optional<WidgetValue>{place.read().numbers.x} : std::nullopt};
    }
    SourceValue result{Choice{-1}};
    for (const Enumerator& each : place.type->enumerators()) {
        const std::size_t index = result.options.size();
        result.options.push_back(index < names.size() ? names[index]
                                 : each.title.empty() ? spelled_out(each.name)
                                                      : each.title);
        if (std::memcmp(place.address, &each.value, place.type->bytes) == 0) {
            result.value = Choice{static_cast<int>(index), result.options.back()};
        }
    }
    return result;
}

void write_place(const ValuePlace& place, const WidgetValue& value) {
    const double number = number_of(value);
    if (place.type->kind == ValueKind::boolean) {
        *static_cast<bool*>(place.address) = number != 0;
    } else if (place.type->kind == ValueKind::string) {
        *static_cast<std::string*>(place.address) = text_of(value);
    } else if (place.type->kind == ValueKind::enumeration) {
        if (const std::vector<Enumerator>& all = place.type->enumerators();
            number >= 0 && number < static_cast<double>(all.size())) {
            std::memcpy(place.address, &all[static_cast<std::size_t>(number)].value, place.type->bytes);
        }
    } else if (place.count() == 1) {
        place.write(TweenValue{number});
    }
}

std::string visit_bound_attribute(const HudBinding& binding, bool for_writing,
                                  const std::function<void(const ValuePlace&)>& use) {
    const std::size_t dot = binding.name.find('.');
    const std::string type = binding.name.substr(0, dot);
    const Entity target = target_of(binding);
    if (dot == std::string::npos) {
        return incomplete_name_message(binding.name);
    }
    const std::optional<TypeKey> key =
        Reflection::key_of(binding.world(), Reflection::current_name(binding.world(), type));
    Plugin* component = key && target ? Reflection::find(target, *key, for_writing) : nullptr;
    if (component == nullptr) {
        // A target that has been destroyed is no mistake.
        return target ? concat(quote(target.name()), " has no component ", quote(type)) : "";
    }
    return visit_attribute(*component, binding.name.substr(dot + 1), for_writing, use);
}

std::expected<SourceValue, std::string> read_attribute(const HudBinding& binding) {
    std::optional<SourceValue> read;
    std::string problem = visit_bound_attribute(
        binding, false, [&](const ValuePlace& place) { read = read_place(place, options_of(binding)); });
    if (read && !read->value) {
        problem = concat(quote(binding.name),
                         " is no number, bool, string or enum; name one part of it, as in \"Light.color.r\"");
    }
    return problem.empty() ? std::expected<SourceValue, std::string>{read.value_or(SourceValue{})}
                           : std::unexpected{problem};
}

SourceValue read_stored(const HudBinding& binding) {
    const Store& store = binding.world().store();
    if (!store.has(binding.name)) {
        return {};
    }
    const std::optional<WidgetValue> own = read_widget(binding.entity());
    const ScriptValue stored = Reflection::stored(binding.world(), binding.name);
    if (const auto* text = std::get_if<std::string>(&stored.content)) {
        return {*text};
    }
    return {std::holds_alternative<bool>(stored.content)
                ? WidgetValue{store.get(binding.name, false)}
                : WidgetValue{store.get(binding.name, own ? number_of(*own) : 0.0)}};
}

SourceValue read_resolution(const HudBinding& binding) {
    const Display& display = binding.world().display();
    SourceValue result;
    for (const glm::ivec2& size : resolutions(display)) {
        result.options.push_back(size != glm::ivec2{0}         ? concat(size.x, " x ", size.y)
                                 : options_of(binding).empty() ? "Automatic"
                                                               : options_of(binding).front());
        if (size == glm::ivec2{display.width, display.height}) {
            result.value = Choice{static_cast<int>(result.options.size()) - 1, result.options.back()};
        }
    }
    return result;
}

SourceValue read_language(Translator& translator) {
    SourceValue result;
    for (const std::string& code : translator.languages()) {
        result.options.push_back(translator.language_name(code));
        if (code == translator.language()) {
            result.value = Choice{static_cast<int>(result.options.size()) - 1, result.options.back()};
        }
    }
    return result;
}

ValuePlace quality_of(Display& display) {
    return {&value_type<Display::Quality>(), &display.quality};
}

/// Calls `use` with the value in the type that suits it. A choice is its index.
auto with_plain_value(const WidgetValue& value, const auto& use) {
    const auto* choice = std::get_if<Choice>(&value);
    const auto* flag = std::get_if<bool>(&value);
    const auto* number = std::get_if<double>(&value);
    return choice != nullptr   ? use(choice->index)
           : flag != nullptr   ? use(*flag)
           : number != nullptr ? use(*number)
                               : use(text_of(value));
}

void write_option(const HudBinding& binding, const WidgetValue& value) {
    World& world = binding.world();
    Display& display = world.display();
    const double number = number_of(value);
    const auto chosen = [&](const auto& among) {
        return among.at(
            static_cast<std::size_t>(std::clamp(number, 0.0, static_cast<double>(among.size() - 1))));
    };
    if (binding.to == Source::volume) {
        auto volumes = world.store().get<Volumes>(volumes_key);
        world.audio().set_volume(sound_group_of(binding),
                                 volumes[sound_group_of(binding)] = static_cast<float>(number));
        world.store().set(volumes_key, volumes);
    } else if (binding.to == Source::resolution) {
        const glm::ivec2 size = chosen(resolutions(display));
        display.width = size.x;
        display.height = size.y;
    } else if (binding.to == Source::quality) {
        write_place(quality_of(display), value);
    } else if (binding.to == Source::language) {
        Translator& translator = *world.service<Translator>();
        translator.set_language(chosen(translator.languages()));
    } else {
        (binding.to == Source::vsync ? display.vsync : display.fullscreen) = number != 0;
    }
}

}  // namespace

std::string incomplete_name_message(std::string_view name) {
    return concat(quote(name), " should name a component and an attribute, as in \"Light.intensity\"");
}

std::expected<SourceValue, std::string> read_source(const HudBinding& binding) {
    World& world = binding.world();
    switch (binding.to) {
    case Source::attribute:
        return read_attribute(binding);
    case Source::store:
        return read_stored(binding);
    case Source::volume:
        return SourceValue{double{world.audio().volume(sound_group_of(binding))}};
    case Source::fullscreen:
        return SourceValue{world.display().fullscreen};
    case Source::vsync:
        return SourceValue{world.display().vsync};
    case Source::resolution:
        return read_resolution(binding);
    case Source::quality:
        return read_place(quality_of(world.display()), options_of(binding));
    case Source::language:
        return read_language(*world.service<Translator>());
    default:
        return SourceValue{};
    }
}

std::string write_source(const HudBinding& binding, const WidgetValue& value) {
    if (binding.to == Source::attribute) {
        return visit_bound_attribute(binding, true,
                                     [&](const ValuePlace& place) { write_place(place, value); });
    }
    if (binding.to == Source::function) {
        return with_plain_value(value, [&](const auto& plain) {
            return call_function(target_of(binding), binding.name, plain).error_or("");
        });
    }
    if (binding.to == Source::store) {
        with_plain_value(value, [&](const auto& plain) { binding.world().store().set(binding.name, plain); });
    } else {
        write_option(binding, value);
    }
    return {};
}

void restore_volumes(World& world) {
    for (const auto& [group, volume] : world.store().get<Volumes>(volumes_key)) {
        world.audio().set_volume(group, volume);
    }
}

}  // namespace tenon::ui
