// Draws lit meshes in linear colour. The alpha of an opaque surface gets the fraction of its light that is
// ambient, which is the only part that ambient occlusion may darken.

#ifdef FRAGMENT

uniform int blend_mode;  // a value of the BlendMode enum
uniform float softness;

const int blend_opaque = 0;
const int blend_add = 2;
const int blend_multiply = 3;
const int blend_premultiplied = 4;

out vec4 result;

Reflector reflector_of(Surface s) {
    float metallic = saturate(s.metallic);
    return Reflector(s.normal, s.to_eye, clamp(dot(s.normal, s.to_eye), 1e-3, 1.0), s.base_color.rgb * (1.0 - metallic),
                     mix(vec3(0.04), s.base_color.rgb, metallic), saturate(s.roughness));
}

// `clear` is the fraction of the light that passes through the fog.
vec4 blended(vec3 light, float alpha, float fade, float clear) {
    if (blend_mode == blend_add) {
        return vec4(light * clear, alpha);
    }
    if (blend_mode == blend_multiply) {
        return vec4(mix(vec3(1.0), light, alpha * clear), alpha);
    }
    return vec4(blend_mode == blend_premultiplied ? mix(fog_color * alpha, light * fade, clear)
                                                  : mix(fog_color, light, clear), alpha);
}

#ifdef DEBUG_VIEW
vec4 debug_color(Surface s) {
    const int wireframe = 1;
    const int normals = 3;
    const int overdraw = 4;
    return shading == wireframe ? vec4(0.7, 0.75, 0.8, 1.0)
         : shading == normals   ? vec4(srgb_to_linear(0.5 + 0.5 * s.normal), s.base_color.a)
         : shading == overdraw  ? vec4(0.1, 0.03, 0.008, 1.0)
                                : vec4(s.base_color.rgb + s.emissive, s.base_color.a);
}
#endif

void main() {
    Surface s = evaluate_surface();
    float fade = varying_tint.a;
#ifdef SOFT
    float gap = saturate((scene_depth(s.screen_uv) - s.depth) / softness);
    s.base_color.a *= gap;
    fade *= gap;
#endif

#ifdef DEBUG_VIEW
    result = debug_color(s);
#else
    vec3 ambient = vec3(0.0);
    vec3 light = s.emissive;
#ifdef UNLIT
    light += s.base_color.rgb;
#else
    Reflector reflector = reflector_of(s);
    ambient = ambient_light(s, reflector) * s.occlusion;
    light += ambient + direct_light(s, reflector);
#endif
#ifdef USER_SHADER
    light = any(isnan(light)) ? vec3(0.0) : max(light, 0.0);  // One NaN would spread through the bloom.
#endif
    float clear = clearness(distance(s.position, camera_position));
    result = blended(min(light, brightest), saturate(s.base_color.a), fade, clear);
    if (blend_mode == blend_opaque) {
        result.a = takes_occlusion * clear * luminance(ambient) / max(luminance(result.rgb), 1e-6);
    }
#endif

#ifdef MASKED
    if (cut_away) {
        discard;
    }
#endif
}

#endif
