// What the build tells the page: its games, its files and its edition.
export const catalogue = {
  ...JSON.parse(document.getElementById("arcade-catalogue").textContent),
  version: document.querySelector("meta[name=version]").content,
  development: document.querySelector("meta[name=development]") !== null,
};
