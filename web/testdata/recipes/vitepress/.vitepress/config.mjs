export default {
  base: "/manual/",
  head: [["script", { type: "module", src: "/manual/pith/pith.js" }]],
  themeConfig: {
    sidebar: [
      { text: "kettle", link: "/kettle" },
      { text: "toaster", link: "/toaster" },
    ],
  },
};
