// One quad for each instance, in pixels, turned about the centre of its shape.

layout(location = 0) in vec4 in_quad;    // left, top, right and bottom, from the centre
layout(location = 1) in vec4 in_box;     // centre and half-sizes
layout(location = 2) in vec4 in_form;    // axis, corner radius and stroke
layout(location = 3) in float in_kind;
layout(location = 4) in vec3 in_detail;  // two numbers of its pattern, and softness
layout(location = 5) in vec4 in_color;

uniform vec4 view;  // the shift of the batch, and the size of the target

out vec2 point;
flat out vec4 shape;
flat out vec4 detail;
flat out vec4 color;

const float TRIANGLE = 4.0, HATCH = 5.0;

vec2 outward(vec2 side) {
    return normalize(vec2(side.y, -side.x));
}

void main() {
    point = mix(in_quad.xy, in_quad.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    vec2 axis = in_form.xy;
    vec2 pixel = in_box.xy + point.x * axis + point.y * vec2(-axis.y, axis.x) + view.xy;
    gl_Position = vec4(pixel / view.zw * 2.0 - 1.0, 0.0, 1.0);
    shape = vec4(in_box.zw, in_form.zw);
    detail = vec4(in_kind, in_detail);
    if (in_kind == HATCH) {
        // Spacing and angle become a wave across the stripes, in phase with the origin.
        vec2 wave = vec2(-sin(in_detail.y), cos(in_detail.y)) / in_detail.x;
        detail.yzw = vec3(wave, fract(dot(wave, in_box.xy)));
    } else if (in_kind == TRIANGLE) {
        // Its second and third corners become the normals of its sides, and where the far one lies.
        vec2 b = shape.xy, c = shape.zw, far = outward(c - b);
        shape = vec4(outward(b), outward(-c));
        detail.yzw = vec3(far, dot(far, b));
    }
    color = in_color;
}
